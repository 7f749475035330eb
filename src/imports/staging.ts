import type { EntityManager } from 'typeorm';
import { MEGABYTE } from '../tables/table.js';
import { ImportFault, ImportRow } from './import.entity.js';

/** Deletes the good and the faulty rows that a preview stored for an import. */
export async function deleteStagedRows(transaction: EntityManager, importId: string): Promise<void> {
  await transaction.delete(ImportRow, { importId });
  await transaction.delete(ImportFault, { importId });
}

const SLICE_BYTES = 2 * MEGABYTE;

/**
 * A draft's file, or undefined when it has just been discarded. It is fetched in slices: Postgres sends bytes as
 * hex, and 50 MB in one piece would take several times that in memory.
 */
export async function keptFile(manager: EntityManager, importId: string): Promise<Buffer | undefined> {
  const file = Buffer.alloc(await keptBytes(manager, importId));
  for (let start = 0; start < file.length; start += SLICE_BYTES) {
    const [found] = await manager.query<{ slice: Buffer | null }[]>(
      'SELECT substring(file FROM $2::int FOR $3::int) AS slice FROM imports WHERE id = $1',
      [importId, start + 1, SLICE_BYTES],
    );
    if (!found?.slice) return undefined;
    found.slice.copy(file, start);
  }
  return file;
}

export async function keptBytes(manager: EntityManager, importId: string): Promise<number> {
  const [found] = await manager.query<{ bytes: number | null }[]>(
    'SELECT length(file) AS bytes FROM imports WHERE id = $1',
    [importId],
  );
  return found?.bytes ?? 0;
}
