import { monthAndYear } from '../../../src/club/shipment-dates.js';

/** Months are YYYY-MM. */
export interface SkipChoices {
  /** Those of their coming packages. */
  open: string[];
  /** Those whose skip can still be taken back. `renewsAtOnce`: that would charge a renewal that the skip put off. */
  skipped: { month: string; renewsAtOnce: boolean }[];
}

export const monthOptions = (months: string[]): Record<string, string> =>
  Object.fromEntries(months.map((month) => [month, monthAndYear(month)]));
