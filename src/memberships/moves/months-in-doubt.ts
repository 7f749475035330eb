import type { StagedMember } from '../../club/member-imports.js';
import { addMonths } from '../../club/shipment-dates.js';
import { nextShipmentMonth } from './first-month.js';
import type { KnownPerson } from './known-people.js';
import { monthsSaid, monthsThrough, type MemberRow } from './member-row.js';
import type { RowEffect } from './row-effect.js';

/** Why an operator should look at the months that a row gives. Empty once they have corrected them. */
export function monthsInDoubt(
  { sources: { sheet, stripe } = {}, details: { firstMonth }, row }: RowEffect & { row: MemberRow },
  known: KnownPerson | undefined,
): Pick<StagedMember, 'doubt' | 'counted'> {
  if ((sheet?.correctedMonths ?? stripe?.correctedMonths) !== undefined) return {};
  if (!sheet && stripe?.paused) return { doubt: 'paused' };
  if (!sheet) return stripe && row.mayHavePaused ? { doubt: 'unbilled' } : {};

  const bySheet = monthsSaid(sheet, firstMonth);
  if (stripe) {
    const counted = { sheet: bySheet, stripe: monthsSaid(stripe, firstMonth) };
    return counted.stripe === bySheet ? {} : { doubt: 'differs', counted };
  }
  if (!known?.billedUntil) return {};
  const billed = monthsThrough(firstMonth, addMonths(nextShipmentMonth(known.billedUntil), -1));
  return billed > bySheet ? { doubt: 'behind', counted: { sheet: bySheet, stripe: billed } } : {};
}
