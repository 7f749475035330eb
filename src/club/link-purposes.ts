const DAY = 24;

interface LinkRule {
  path: string;
  /** How long the link works, from when its mail is sent. Without it, it lasts as long as its record. */
  hours?: number;
}

/** Every kind of signed link. The purpose is part of the signature, so renaming one voids its links. */
export const linkPurposes = {
  'waitlist-confirmation': { path: '/waitlist/confirmation', hours: 7 * DAY },
  'waitlist-entry': { path: '/waitlist/entry' },
  unsubscribe: { path: '/waitlist/unsubscribe' },
  'sign-up': { path: '/auth/confirmation', hours: DAY },
  'password-reset': { path: '/auth/reset-password', hours: 1 },
  'operator-invitation': { path: '/auth/reset-password', hours: DAY },
  'first-operator': { path: '/auth/first-operator', hours: DAY },
  'email-change': { path: '/account/email-confirmation', hours: DAY },
  plans: { path: '/membership/plans' },
  'checkout-return': { path: '/membership/welcome', hours: 7 * DAY },
  membership: { path: '/membership' },
  portal: { path: '/membership/portal', hours: 1 },
  // It opens the portal only while the renewal is unpaid.
  'failed-renewal': { path: '/membership/card', hours: 21 * DAY },
  // It opens the portal only until the renewal.
  'coming-renewal': { path: '/membership/billing', hours: 32 * DAY },
  person: { path: '/my-data/choices', hours: 1 },
  'counter-invitation': { path: '/counter/invitation', hours: 7 * DAY },
  'gift-order': { path: '/gift/order', hours: DAY },
  'gift-purchase': { path: '/gift/purchase' },
  'gift-certificate': { path: '/gift/certificate' },
  'gift-acceptance': { path: '/gift/acceptance' },
  card: { path: '/cards/card' },
  gift: { path: '/cards/gift' },
  // Shorter than a month, so that a forwarded package does not open the next one too.
  wallet: { path: '/cards/wallet', hours: 21 * DAY },
} as const satisfies Record<string, LinkRule>;

export type LinkPurpose = keyof typeof linkPurposes;

export const linkRule = (purpose: LinkPurpose): LinkRule => linkPurposes[purpose];

/** "7 days", "24 hours" or "1 hour". */
export function lifetime({ hours }: { hours: number }): string {
  if (hours > DAY) return `${hours / DAY} days`;
  return hours === 1 ? '1 hour' : `${hours} hours`;
}
