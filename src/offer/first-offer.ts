import { originalClub } from '../club/club.js';
import { planNotes, type Offer } from '../club/offer.js';
import { firstPlans, type Plan } from '../club/plans.js';
import { allOff } from '../club/switches.js';

type Written = Omit<Plan, 'cents' | 'note'> & { price: number };

const inCents = ({ price, ...plan }: Written): Plan => ({
  ...plan,
  cents: Math.round(price * 100),
  note: planNotes[plan.id] ?? '',
});

const [first, ...others] = firstPlans;

/** The offer as `src/club` has it. */
export const firstOffer: Offer = {
  plans: [inCents(first), ...others.map(inCents)],
  retiredPlans: [],
  club: originalClub,
  edits: [],
  repricedOn: null,
  rewordedOn: { 'privacy-policy': null, 'terms-of-service': null },
  switches: allOff,
  switchDays: {},
};
