import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DataKeyError } from '../database/data-key.js';
import { lockRow } from '../database/lock-row.js';
import { LongWork } from '../jobs/long-work.service.js';
import { TableError } from '../tables/read-table.js';
import { ImportPreviews, type PreviewRun } from './import-previews.service.js';
import { Import } from './import.entity.js';
import { deleteStagedRows, keptFile } from './staging.js';

export const PREVIEW_WORK = 'import previews';

/** Makes the previews of long lists, the oldest first. After a restart or a failure, it reads the file from its top. */
@Injectable()
export class PreviewWork {
  private unfinished?: PreviewRun;

  constructor(
    private readonly database: DataSource,
    private readonly previews: ImportPreviews,
    longWork: LongWork,
  ) {
    longWork.register(PREVIEW_WORK, () => this.nextBatch(), {
      giveUp: (reason) => this.giveUp(reason),
      resumes: false,
    });
  }

  private async nextBatch(): Promise<boolean> {
    const earlier = this.unfinished;
    this.unfinished = undefined;
    const current = await this.oldest();
    if (!current) return false;
    try {
      const run = earlier && continues(earlier, current) ? earlier : await this.begin(current);
      const more = await this.database.transaction(async (transaction) => {
        const stillWanted = await lockRow(transaction, Import, { id: current.id, state: 'reading' });
        return run && stillWanted && this.previews.nextBatch(transaction, run);
      });
      if (more) this.unfinished = run;
    } catch (error) {
      if (!(error instanceof TableError || error instanceof DataKeyError)) throw error;
      await this.refuse(current.id, error.message);
    }
    return true;
  }

  private oldest(): Promise<Import | null> {
    return this.database.manager.findOne(Import, {
      where: { state: 'reading' },
      order: { createdAt: 'ASC' },
    });
  }

  /** Undefined when the list has just been discarded. */
  private async begin({ id, name, answers }: Import): Promise<PreviewRun | undefined> {
    const bytes = await keptFile(this.database.manager, id);
    return bytes && this.previews.begin(id, { name, bytes }, answers);
  }

  private async giveUp(reason: string): Promise<void> {
    const current = await this.oldest();
    if (current)
      await this.refuse(current.id, `${reason} Split the list into smaller files, and bring each one.`);
  }

  private refuse(importId: string, refusal: string): Promise<void> {
    return this.database.transaction(async (transaction) => {
      await transaction.update(Import, importId, { state: 'refused', refusal, file: null, answers: {} });
      await deleteStagedRows(transaction, importId);
    });
  }
}

/** Whether this worker's run can go on. Another worker may have advanced or restarted the preview since. */
const continues = ({ importId, answers, seen }: PreviewRun, current: Import): boolean =>
  importId === current.id && seen.rows === current.rowsRead && isDeepStrictEqual(answers, current.answers);
