import type { LedgerRow } from './ledger-row.entity.js';

type Row = Pick<LedgerRow, 'source' | 'months' | 'reverses'>;

/** How many of the months that one row added are left. `rows` are oldest first, and the oldest months go first. */
export function unusedMonths(rows: Row[], source: string): number {
  const left = new Map<string, number>();
  for (const row of rows) {
    if (row.months > 0) left.set(row.source, row.months);
    else if (row.reverses) left.delete(row.reverses);
    else useOldest(left, -row.months);
  }
  return left.get(source) ?? 0;
}

function useOldest(left: Map<string, number>, months: number): void {
  for (const [source, available] of left) {
    const used = Math.min(available, months);
    left.set(source, available - used);
    months -= used;
  }
}
