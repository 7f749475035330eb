import { centsIn, money } from '../../club/money.js';
import { partnerLimits } from '../../club/partners.js';

export const VALUE_RULE = `an amount such as 12 or 12.50, up to ${money(partnerLimits.cardValueCents)}`;

/** A card's value in cents, from `$12`, `12.00` or `12,00`. Undefined for anything else, and for nothing. */
export function readCents(text: string): number | undefined {
  const cents = centsIn(text) ?? 0;
  return cents > 0 && cents <= partnerLimits.cardValueCents ? cents : undefined;
}

export const COST_RULE = `an amount such as 6 or 6.50, from $0 to ${money(partnerLimits.cardValueCents)}`;

/** What a card costs, in cents. Unlike its value, that may be nothing. */
export const readCost = (text: string): number | undefined => (centsIn(text) === 0 ? 0 : readCents(text));
