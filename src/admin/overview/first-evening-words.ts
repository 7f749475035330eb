import type { Finding } from '../../../views/components/desk/findings.js';
import type { SetupStep } from '../../../views/components/desk/overview/first-evening.js';
import { counted } from '../../club/counted.js';
import type { Offer } from '../../club/offer.js';
import { dollars } from '../../club/plans.js';
import { shipmentTimeInWords } from '../../club/shipment-dates.js';
import { portlandTime, timeSince } from '../../club/times.js';
import type { ConnectionStatus } from '../../memberships/stripe/stripe-connections.service.js';

interface SetupFacts {
  offer: Offer;
  isOfferSettled: boolean;
  mail: keyof typeof mailWords;
  stripe: ConnectionStatus | null;
  takesNoCards: boolean;
  members: number;
  /** Subscribers whom the club has met at Stripe, and whose months it does not know. */
  unmoved: number;
  partners: number;
  codes: number;
  approvedMonth: string | undefined;
  lastBackup: Date | null;
}

const BACK_UP = 'Have “cart-and-table backup” run on the server every night.';
const BACKUP_IS_OLD_MS = 7 * 86_400_000;

const mailWords = {
  caught: 'Mail goes to a trial inbox, and reaches nobody. Have SMTP_URL set to your mail provider’s server.',
  untested: 'Send yourself a test, and see that it arrives.',
  tested: 'Your mail server took the test.',
};

export function setupSteps(facts: SetupFacts): SetupStep[] {
  const { offer, mail, members, unmoved, partners, codes, approvedMonth, lastBackup } = facts;
  const plans = offer.plans.map(({ name, cents }) => `${name} at ${dollars(cents)}`).join(', ');
  return [
    {
      title: 'Name and plans',
      isDone: facts.isOfferSettled,
      text: `${offer.club.name}: ${plans}.`,
      links: [
        { label: 'Change the name', href: '/admin/site' },
        { label: 'Change the plans', href: '/admin/plans' },
      ],
      action: { label: 'They are right', path: '/admin/setup/offer-kept' },
    },
    {
      title: 'Mail that really leaves',
      isDone: mail === 'tested',
      text: mailWords[mail],
      links: mail === 'untested' ? [{ label: 'Send yourself a test', href: '/admin/mail/test' }] : [],
    },
    { title: 'Stripe', links: [], ...stripeStep(facts) },
    {
      title: 'Members',
      isDone: members > 0 && unmoved === 0,
      text: membersInWords(facts),
      links: [{ label: 'Move your members in', href: '/admin/imports/members' }],
    },
    {
      title: 'Partners',
      isDone: partners > 0,
      text: partners > 0 ? `${counted(partners, 'partner')}.` : 'The places whose cards you send.',
      links: [{ label: 'Enter the first one', href: '/admin/partners/new' }],
    },
    {
      title: 'Stock',
      isDone: codes > 0,
      text:
        codes > 0 ? `${counted(codes, 'code')} in stock.` : 'Paste each partner’s codes, or have them made.',
      links: partners > 0 ? [{ label: 'Choose whose codes', href: '/admin/partners' }] : [],
    },
    {
      title: 'The first shipment',
      isDone: approvedMonth !== undefined,
      text: approvedMonth
        ? `Approved for ${shipmentTimeInWords(approvedMonth)}.`
        : 'Pick its partners, read its mail and approve it.',
      links: partners > 0 ? [{ label: 'Prepare it', href: '/admin/shipments' }] : [],
    },
    { title: 'A backup', isDone: lastBackup !== null, text: backupFinding(lastBackup).text, links: [] },
  ];
}

function membersInWords({ members, unmoved }: SetupFacts): string {
  if (unmoved > 0)
    return `The paid months of ${counted(unmoved, 'subscriber')} at Stripe are not here yet. Move them in, or settle them under Payments.`;
  return members > 0
    ? `${counted(members, 'member')}.`
    : 'Move them in from a sheet or from Stripe, with nobody mailed. A new club invites its waitlist.';
}

function stripeStep({ stripe, takesNoCards }: SetupFacts): Pick<SetupStep, 'isDone' | 'text' | 'action'> {
  const todo = (text: string): Pick<SetupStep, 'isDone' | 'text'> => ({ isDone: false, text });
  if (!stripe && takesNoCards)
    return { isDone: true, text: 'You take no cards, and record payments by hand.' };
  if (!stripe) {
    return {
      ...todo('To be paid by card, have STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET set.'),
      action: { label: 'We take no cards', path: '/admin/setup/stripe-declined' },
    };
  }
  if (!stripe.livemode) return todo('Stripe is in test mode. After a test payment, have the live key set.');
  if (!stripe.hasWebhook) return todo('Have STRIPE_WEBHOOK_SECRET set, so that payments show at once.');
  if (!stripe.reconciledAt) return todo('The live key is set, and Stripe has yet to answer.');
  return { isDone: true, text: 'Connected, and taking real payments.' };
}

export function backupFinding(madeAt: Date | null): Finding {
  if (!madeAt) return { tone: 'watch', text: `The club knows of no backup. ${BACK_UP}` };
  const text = `The last backup was ${timeSince(madeAt)} ago, on ${portlandTime(madeAt)}.`;
  return Date.now() - madeAt.getTime() > BACKUP_IS_OLD_MS
    ? { tone: 'bad', text: `${text} ${BACK_UP}` }
    : { tone: 'good', text };
}
