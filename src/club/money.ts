/** "$12", "$12.50" or "$1,200". Cents show only where there are some. */
export const money = (cents: number): string =>
  `$${(cents / 100).toLocaleString('en-US', { minimumFractionDigits: cents % 100 === 0 ? 0 : 2 })}`;

/** The cents in `$12`, `12.00` or `12,00`. Undefined for anything else. */
export function centsIn(text: string): number | undefined {
  const bare = text.replace(/US\$|\$|USD|dollars?|\s/gi, '').replace(/^(\d),(?=\d{3}(\.|$))/, '$1');
  const [, dollars, fraction = ''] = /^(\d{1,6})(?:[.,](\d\d?))?$/.exec(bare) ?? [];
  return dollars === undefined ? undefined : Number(dollars) * 100 + Number(fraction.padEnd(2, '0'));
}
