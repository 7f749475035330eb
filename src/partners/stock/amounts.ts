import { money } from '../../club/money.js';
import { partnerLimits } from '../../club/partners.js';

export const VALUE_RULE = `an amount such as 12 or 12.50, up to ${money(partnerLimits.cardValueCents)}`;

/** A card's value in cents, from `$12`, `12.00` or `12,00`. Undefined for anything else, and for nothing. */
export function centsOf(text: string): number | undefined {
  const bare = text.replace(/US\$|\$|USD|dollars?|\s/gi, '').replace(/^(\d),(?=\d{3}(\.|$))/, '$1');
  const [, dollars, fraction = ''] = /^(\d{1,6})(?:[.,](\d\d?))?$/.exec(bare) ?? [];
  const cents = Number(dollars) * 100 + Number(fraction.padEnd(2, '0'));
  return cents > 0 && cents <= partnerLimits.cardValueCents ? cents : undefined;
}
