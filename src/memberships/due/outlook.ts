import { addMonths } from '../../club/shipment-dates.js';

/** What decides the months in which a member's packages will come. */
export interface Outlook {
  /** The first month whose package they could still have, skipped or not. */
  from: string;
  monthsLeft: number;
  skips: string[];
  /** The hour of `from` has passed, and only a renewal later in that month gives them its package. */
  needsRenewal: boolean;
}

export const later = (month: string, other: string): string => (month > other ? month : other);

/** The month of a package, counting from 0 at the first month from `from` on that is not skipped. */
export function packageMonth({ from, skips }: Pick<Outlook, 'from' | 'skips'>, index: number): string {
  if (skips.includes(from)) return packageMonth({ from: addMonths(from, 1), skips }, index);
  return index > 0 ? packageMonth({ from: addMonths(from, 1), skips }, index - 1) : from;
}

/** The month of the first package that has to be paid for. */
export function firstUnpaidMonth(outlook: Outlook): string {
  const { from, skips, needsRenewal, monthsLeft } = outlook;
  return needsRenewal && !skips.includes(from) ? from : packageMonth(outlook, monthsLeft);
}
