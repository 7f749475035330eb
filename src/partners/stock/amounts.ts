import { centsIn, money } from '../../club/money.js';
import { partnerLimits } from '../../club/partners.js';

export const VALUE_RULE = `an amount such as 12 or 12.50, up to ${money(partnerLimits.cardValueCents)}`;

/** A card's value in cents, from `$12`, `12.00` or `12,00`. Undefined for anything else, and for nothing. */
export function readCents(text: string): number | undefined {
  const cents = centsIn(text) ?? 0;
  return cents > 0 && cents <= partnerLimits.cardValueCents ? cents : undefined;
}
