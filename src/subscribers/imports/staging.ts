import type { EntityManager } from 'typeorm';
import { ImportFault, ImportRow } from './import.entity.js';

/** Deletes the good and the faulty rows that a preview stored for an import. */
export async function deleteStagedRows(transaction: EntityManager, importId: string): Promise<void> {
  await transaction.delete(ImportRow, { importId });
  await transaction.delete(ImportFault, { importId });
}
