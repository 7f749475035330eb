import type { RestoreStep, StepReview } from '../database/restores/restore-step.js';

const REVIEW: StepReview = {
  notes: [
    {
      text: 'Whoever was erased since then is back, and whoever moved has their old address. Look for their requests in the club’s mail, and erase or correct each again.',
      link: { label: 'Find a person', href: '/admin/people' },
    },
    {
      text: 'Whoever unsubscribed since then would get letters again. Your mail provider lists complaints and bounces: import those addresses as unsubscribed. The link in the next letter works for the rest.',
      link: { label: 'Import a list', href: '/admin/imports' },
    },
    {
      text: 'Sign-ups and applications since then are gone. Each application’s notice is in the club’s mail.',
    },
    {
      text: 'Invitations that you sent since then no longer let anyone pay. Invite those people again on their pages.',
    },
    {
      text: 'Plans and prices, the site’s words, places, the sale of gifts, partners and shipments are as they were then. Make each change again.',
      link: { label: 'See the plans', href: '/admin/plans' },
    },
  ],
  choices: { done: 'All that I know of are done again' },
};

/** A restore leaves no trace of what was asked for or changed since, so this step can only say where to look. */
export const peopleStep: RestoreStep = {
  name: 'people',
  title: 'Erasures, unsubscribes and other changes',
  order: 50,
  review: () => Promise.resolve(REVIEW),
};
