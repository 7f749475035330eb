import type { FaultyRow } from '../import-faults.service.js';
import type { ListedMember } from './member-source.js';

export const asFault = ({ line, cells, email, name }: ListedMember, reason: string): FaultyRow => ({
  line,
  reason,
  cells: cells ?? [email, name],
});

const contentsOf = (row: ListedMember): string => JSON.stringify({ ...row, line: 0, cells: [] });

/**
 * A row that says just what an earlier one does counts once. Rows that share an address or a Stripe id but differ are
 * all faulty: only the operator knows whether one replaces the other or adds to it.
 */
export function withoutRepeats(listed: ListedMember[]): {
  rows: ListedMember[];
  faults: FaultyRow[];
  repeated: number;
} {
  const firsts = new Map<string, ListedMember>();
  const clashes = new Map<ListedMember, string>();
  const distinct = listed.filter((row) => {
    const twin = firsts.get(row.email);
    if (twin && contentsOf(twin) === contentsOf(row)) return false;
    for (const key of [row.email, ...row.customerIds]) {
      const first = firsts.get(key) ?? row;
      firsts.set(key, first);
      if (first === row) continue;
      const shared = first.email === row.email ? 'address' : 'Stripe customer id';
      const reason = ({ line }: ListedMember): string =>
        `Line ${line} has the same ${shared}, with other details. Keep one`;
      clashes.set(row, reason(first)).set(first, clashes.get(first) ?? reason(row));
    }
    return true;
  });
  return {
    rows: distinct.filter((row) => !clashes.has(row)),
    faults: [...clashes].map(([row, reason]) => asFault(row, reason)),
    repeated: listed.length - distinct.length,
  };
}
