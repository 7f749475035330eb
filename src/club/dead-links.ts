import { lifetime, linkPurposes } from './link-purposes.js';

/** For each kind of link: why it may have stopped working, and where to go instead. */
export const deadLinks = {
  'sign-up': {
    text: 'The link has been used, or is too old. If you have confirmed already, sign in. If not, ask for a new link.',
    next: { '/auth': 'Sign in', '/auth/resend-confirmation': 'Send a new link' },
  },
  reset: {
    text: 'The link has been used, or is too old. Ask for a new one from the sign-in page.',
    next: { '/auth/forgot-password': 'Send a new link', '/auth': 'Sign in' },
  },
  'email-change': {
    text: 'The link has been used or is too old, or the address is no longer free. Your account page shows your current address, and can send a new link.',
    next: { '/account': 'Go to your account' },
  },
  person: {
    text: 'The link is too old, or the address has since been changed or erased.',
    next: { '/my-data': 'Send a new link' },
  },
  membership: {
    text: 'The link is too old or incomplete, or the address has since been changed or erased.',
    next: { '/membership/link': 'Send a new link' },
  },
  'first-operator': {
    text: 'The link is too old, or the club has an operator already. Sign in, or run “cart-and-table operator add EMAIL”.',
    next: { '/admin': 'Sign in to the desk' },
  },
  waitlist: {
    text: `A confirmation link lasts ${lifetime(linkPurposes['waitlist-confirmation'])}, and every link ends when its entry is erased or moves to another address. Enter your address again and we will send a fresh one. If you already have a place in line, you keep it.`,
    next: { '/waitlist': 'Get a fresh link' },
  },
  'counter-invitation': {
    text: `An invitation sets up one phone, within ${lifetime(linkPurposes['counter-invitation'])}. This one has been used, was withdrawn or is too old. Reply to its email, and we will send another.`,
    next: { '/counter': 'Open the counter' },
  },
  'gift-purchase': {
    text: 'The link is incomplete, the gift was taken back, or your address has since been changed or erased. Reply to your confirmation, and we will help.',
    next: { '/': 'Return to Home' },
  },
  'gift-acceptance': {
    text: 'The link is incomplete, or this gift has since been sent to another address or taken back. Look for a newer email from us, or ask whoever gave it.',
    next: { '/': 'Return to Home' },
  },
  cards: {
    text: 'Your cards are safe. Tell us where we send your cards, and we will mail you a link to all of them. You need no account.',
    next: {},
  },
  gift: {
    text: 'It was cut short on its way, or has been turned off. Ask your friend to send it again.',
    next: { '/': 'Return to Home' },
  },
} as const;

export type LinkKind = keyof typeof deadLinks;
