import { Injectable } from '@nestjs/common';
import { DataSource, In, type EntityManager } from 'typeorm';
import { LongWork } from '../jobs/long-work.service.js';
import { lockEveryone } from '../people/locks.js';
import { ImportListings } from './import-listings.service.js';
import { ImportUndo } from './import-undo.service.js';
import { Import, ImportRow } from './import.entity.js';
import { ListWriter } from '../subscribers/lists/list-writer.service.js';
import type { ImportRecord } from '../subscribers/lists/import-record.js';

export const IMPORT_WORK = 'imports';

const BATCH_ROWS = 1000;

/** Writes and undoes imports, the oldest first. A batch and its progress are one transaction. */
@Injectable()
export class ImportWork {
  constructor(
    database: DataSource,
    private readonly writer: ListWriter,
    private readonly listings: ImportListings,
    private readonly undo: ImportUndo,
    longWork: LongWork,
  ) {
    longWork.register(IMPORT_WORK, () => database.transaction((transaction) => this.nextBatch(transaction)), {
      giveUp: (reason) => database.transaction((transaction) => this.stop(transaction, reason)),
      resumes: true,
    });
  }

  private lockOldest(transaction: EntityManager): Promise<Import | null> {
    return transaction.findOne(Import, {
      where: { state: In(['running', 'undoing']) },
      order: { startedAt: 'ASC' },
      lock: { mode: 'for_no_key_update' },
    });
  }

  private async stop(transaction: EntityManager, refusal: string): Promise<void> {
    const current = await this.lockOldest(transaction);
    if (!current) return;
    await transaction.delete(ImportRow, { importId: current.id });
    await transaction.update(Import, current.id, {
      state: 'stopped',
      refusal,
      finishedAt: () => 'coalesce(finished_at, clock_timestamp())',
    });
  }

  private async nextBatch(transaction: EntityManager): Promise<boolean> {
    await lockEveryone(transaction);
    const current = await this.lockOldest(transaction);
    if (!current) return false;
    // Postgres caches its query plans for foreign key checks. One made while a table was small scans the whole table.
    await transaction.query('DISCARD PLANS');
    if (current.state === 'running') await this.write(transaction, current);
    else await this.undo.nextBatch(transaction, current);
    return true;
  }

  private async write(transaction: EntityManager, { id, consent, counts }: Import): Promise<void> {
    const rows = await transaction.query<{ listed: ImportRecord; agreed: boolean }[]>(
      `WITH taken AS (
         DELETE FROM import_rows WHERE ctid = ANY(ARRAY(
           SELECT ctid FROM import_rows WHERE import_id = $1 ORDER BY rank, line LIMIT ${BATCH_ROWS}))
         RETURNING *)
       SELECT listed, agreed FROM taken ORDER BY rank, line`,
      [id],
    );
    const listed = rows.map((row) => ({ ...row.listed, agreed: row.agreed }));
    const outcomes = await this.writer.write(transaction, listed, { importId: id, consent });
    for (const outcome of outcomes) counts[outcome]++;
    const marked = (as: 'bounced' | 'unsubscribed'): string[] =>
      listed.flatMap(({ email, standing }, at) => (standing === as && outcomes[at] === as ? email : []));
    await this.listings.bounce(transaction, id, marked('bounced'));
    await this.listings.unsubscribe(transaction, id, marked('unsubscribed'));
    await transaction.update(Import, id, {
      counts,
      ...(rows.length < BATCH_ROWS && { state: 'done', finishedAt: () => 'clock_timestamp()' }),
    });
  }
}
