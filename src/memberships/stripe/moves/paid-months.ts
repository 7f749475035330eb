import { addMonths } from '../../../club/shipment-dates.js';
import { nextShipmentMonth } from '../../moves/first-month.js';
import type { CopiedLine } from './account-copy.js';

/**
 * How many of a paid period's packages are this club's to send. A period pays for the 15ths that follow its start,
 * and the old system served those before `firstMonth`.
 */
export function monthsServedHere(periodStart: Date, months: number, firstMonth: string): number {
  let [month, left] = [nextShipmentMonth(periodStart), months];
  for (; month < firstMonth && left > 0; left--) month = addMonths(month, 1);
  return left;
}

/** The same for an invoice's line, whose price means `months`. It is negative for time that was given back. */
export function monthsOfLine({ kind, start, end }: CopiedLine, months: number, firstMonth: string): number {
  const [from, to] = [new Date(start), new Date(end)];
  const shortest = (to.getTime() - from.getTime()) / (28 * 86_400_000);
  if (kind === 'period' && shortest >= months) return monthsServedHere(from, months, firstMonth);
  // Part of a period pays for the 15ths within it.
  let within = 0;
  while (addMonths(nextShipmentMonth(from), within) < nextShipmentMonth(to)) within++;
  return monthsServedHere(from, within, firstMonth) * (kind === 'credit' ? -1 : 1);
}
