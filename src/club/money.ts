// Made once: making a formatter takes far longer than using it, and a wallet shows dozens of amounts.
const wholeDollars = new Intl.NumberFormat('en-US');
const withCents = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2 });

/** "$12", "$12.50" or "$1,200". Cents show only where there are some. */
export const money = (cents: number): string =>
  `$${(cents % 100 === 0 ? wholeDollars : withCents).format(cents / 100)}`;

/** "12.50", as an amount is posted in a form. */
export const inDollars = (cents: number): string => (cents / 100).toFixed(2);

/** "$12", or "$10 to $15". */
export const valueRange = ({ leastCents, mostCents }: { leastCents: number; mostCents: number }): string =>
  leastCents === mostCents ? money(leastCents) : `${money(leastCents)} to ${money(mostCents)}`;

const CURRENCY = /US\$|\$|USD|dollars?/gi;
const IN_THOUSANDS = /^([1-9]\d{0,2})[,\s](?=\d{3}(\.|$))/;

/** The cents in `$12`, `12.00`, `12,00` or `$1,200`. Undefined for anything else, such as `12 50`. */
export function centsIn(text: string): number | undefined {
  const bare = text.replace(CURRENCY, ' ').trim().replace(IN_THOUSANDS, '$1');
  const [, dollars, fraction = ''] = /^(\d{1,6})(?:[.,](\d\d?))?$/.exec(bare) ?? [];
  return dollars === undefined ? undefined : Number(dollars) * 100 + Number(fraction.padEnd(2, '0'));
}

/** The same for a phone's keypad, which also gives `.50` and `5.` */
export const centsKeyed = (text: string): number | undefined =>
  centsIn(
    text
      .trim()
      .replace(/^\$?(?=[.,]\d)/, '0')
      .replace(/[.,]$/, ''),
  );
