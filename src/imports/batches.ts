import { MEGABYTE, type TableRow } from '../tables/table.js';

/** Wide rows make for smaller batches, so that no batch takes much memory. */
const BATCH_CHARACTERS = 2 * MEGABYTE;

/** Up to `count` rows. `more` is false once the file's end has been seen. */
export async function nextRows(
  source: AsyncIterator<TableRow>,
  count: number,
): Promise<{ rows: TableRow[]; more: boolean }> {
  const rows: TableRow[] = [];
  for (let characters = 0; rows.length < count && characters < BATCH_CHARACTERS;) {
    const next = await source.next();
    if (next.done) return { rows, more: false };
    rows.push(next.value);
    characters += next.value.cells.reduce((sum, cell) => sum + cell.length + 1, 0);
  }
  return { rows, more: true };
}
