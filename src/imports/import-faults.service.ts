import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { DataKey } from '../database/data-key.js';
import { ErasedAddresses } from '../people/erased-addresses.service.js';
import { ListWriter } from '../subscribers/lists/list-writer.service.js';
import { addressesIn } from './cells.js';
import type { ImportFault } from './import.entity.js';

export type FaultyRow = Pick<ImportFault, 'line' | 'reason' | 'cells'>;

/** Keeps a list's faulty rows for their download. */
@Injectable()
export class ImportFaults {
  constructor(
    private readonly writer: ListWriter,
    private readonly erased: ErasedAddresses,
    private readonly dataKey: DataKey,
  ) {}

  /** Gives how many were kept. The row of someone who was erased is not. */
  async store(transaction: EntityManager, importId: string, faults: FaultyRow[]): Promise<number> {
    if (faults.length === 0) return 0;
    const addresses = faults.map(({ cells }) => addressesIn(cells));
    const erased = await this.writer.erasedAmong(transaction, addresses.flat());
    const kept = faults.flatMap((fault, at) => {
      const own = addresses[at] ?? [];
      if (own.length > 0 && own.every((address) => erased.has(address))) return [];
      // A row that names others too is kept for their sake, without the cells that name the erased.
      const names = (cell: string): boolean => addressesIn([cell]).some((address) => erased.has(address));
      const cleared = own.some((address) => erased.has(address)) && {
        cells: fault.cells.map((cell) => (names(cell) ? '' : cell)),
        reason: 'This row is faulty, and a cell that names someone who was erased has been emptied',
      };
      const digests = this.dataKey.isOpen ? own.map((address) => this.erased.digest(address)) : null;
      return { ...fault, ...cleared, digests };
    });
    await transaction.query(
      `INSERT INTO import_faults (import_id, line, reason, cells, digests)
       SELECT $1, * FROM json_to_recordset($2) AS given (line int, reason text, cells jsonb, digests text[])`,
      [importId, JSON.stringify(kept)],
    );
    return kept.length;
  }
}
