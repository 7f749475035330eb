import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { lockRow } from '../../database/lock-row.js';
import { LongWork } from '../../jobs/long-work.service.js';
import { TableError } from '../../tables/read-table.js';
import { ImportChecks, type Check } from './import-checks.service.js';
import { Import, ImportFault, ImportRow } from './import.entity.js';

export const READING_WORK = 'import previews';

/** Makes the previews of long lists, the oldest first. After a restart or a failure, it reads the file from its top. */
@Injectable()
export class ImportReading {
  private unfinished?: Check;

  constructor(
    private readonly database: DataSource,
    private readonly checks: ImportChecks,
    longWork: LongWork,
  ) {
    longWork.register(READING_WORK, () => this.nextBatch());
  }

  private async nextBatch(): Promise<boolean> {
    const earlier = this.unfinished;
    this.unfinished = undefined;
    const current = await this.database.manager.findOne(Import, {
      where: { state: 'reading' },
      order: { createdAt: 'ASC' },
    });
    if (!current) return false;
    try {
      const check = earlier && continues(earlier, current) ? earlier : await this.begin(current);
      const more = await this.database.transaction(async (transaction) => {
        const stillWanted = await lockRow(transaction, Import, { id: current.id, state: 'reading' });
        return check && stillWanted && this.checks.nextBatch(transaction, check);
      });
      if (more) this.unfinished = check;
    } catch (error) {
      if (!(error instanceof TableError)) throw error;
      await this.refuse(current.id, error.message);
    }
    return true;
  }

  /** Undefined when the list has just been discarded. */
  private async begin({ id, choices }: Import): Promise<Check | undefined> {
    const [kept] = await this.database.query<{ file: Buffer }[]>('SELECT file FROM imports WHERE id = $1', [
      id,
    ]);
    return kept && this.checks.begin(id, kept.file, choices);
  }

  private refuse(importId: string, refusal: string): Promise<void> {
    return this.database.transaction(async (transaction) => {
      await transaction.update(Import, importId, { state: 'refused', refusal, file: null });
      await transaction.delete(ImportRow, { importId });
      await transaction.delete(ImportFault, { importId });
    });
  }
}

/** Another worker may have had the list in between. */
const continues = ({ importId, choices, seen }: Check, current: Import): boolean =>
  importId === current.id && seen.rows === current.rowsRead && isDeepStrictEqual(choices, current.choices);
