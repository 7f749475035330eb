import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, LessThan, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { Invalid } from '../club/errors.js';
import { noCounts } from '../club/import-fields.js';
import { retentionDays } from '../club/retention.js';
import { answersOf, isSettled, type TableAnswers } from '../club/table-preview.js';
import { lockRow } from '../database/lock-row.js';
import { daysAgo, Pruning } from '../database/pruning.service.js';
import { LongWork } from '../jobs/long-work.service.js';
import { doubtsOf } from '../tables/answers.js';
import { ImportPreviews } from './import-previews.service.js';
import { PREVIEW_WORK } from './preview-work.service.js';
import { IMPORT_WORK } from './import-work.service.js';
import { Import, ImportFault, type Preview } from './import.entity.js';
import { NO_RECORD } from './import-undo.service.js';
import { keptBytes, keptFile } from './staging.js';
import { isShortList, SHORT_BYTES, type ListFile } from './survey.js';

export type ImportDraft = Import & { preview: Preview };
type DraftAnswers = { answers: TableAnswers; consent: string; start: boolean };

/** An undo that spared anyone can be repeated: what kept them, such as a waiting mail, may have gone since. */
export function canUndo({ state, startedAt, spared, undoneTo }: Import): boolean {
  const isRecent = startedAt !== null && startedAt > daysAgo(retentionDays.importUndo);
  const canRepeat = state === 'undone' && spared > 0 && undoneTo !== null;
  return isRecent && (state === 'running' || state === 'stopped' || state === 'done' || canRepeat);
}

/** An operator's verbs for a list. A draft adds nobody: `ImportWork` does, once it is started. */
@Injectable()
export class Imports {
  constructor(
    private readonly database: DataSource,
    private readonly previews: ImportPreviews,
    private readonly longWork: LongWork,
    pruning: Pruning,
  ) {
    pruning.add('imports', () => this.prune());
  }

  find(id: string): Promise<Import | null> {
    return this.database.manager.findOneBy(Import, { id });
  }

  /** Newest first. */
  all(): SelectQueryBuilder<Import> {
    return this.database.createQueryBuilder(Import, 'row').orderBy('row.createdAt', 'DESC');
  }

  /** In the order of the file, under the alias `row`. */
  faultsOf(
    importId: string,
    manager: EntityManager = this.database.manager,
  ): SelectQueryBuilder<ImportFault> {
    return manager.createQueryBuilder(ImportFault, 'row').where({ importId }).orderBy('row.line');
  }

  /** For the command, which waits for the preview of any list. Throws `TableError` for a file that is no list. */
  async draft(transaction: EntityManager, file: ListFile, answers: TableAnswers): Promise<ImportDraft> {
    const id = await this.insert(transaction, file.name, null);
    await this.previewAtOnce(transaction, id, file, answers);
    return (await transaction.findOneByOrFail(Import, { id })) as ImportDraft;
  }

  /**
   * For the desk, and gives the import's id. The file is kept, so that the operator can have it read in another
   * way. Throws `TableError` for a file that is no list.
   */
  async receive(file: ListFile): Promise<string> {
    const short = await isShortList(file.bytes, {});
    return this.database.transaction(async (transaction) => {
      const id = await this.insert(transaction, file.name, file.bytes);
      if (short) await this.previewAtOnce(transaction, id, file, {});
      else await this.longWork.request(transaction, PREVIEW_WORK);
      return id;
    });
  }

  /** It starts only what the operator has seen: with any other answers, it makes a new preview. Gives the draft as it is now. */
  async answer(
    transaction: EntityManager,
    id: string,
    { answers, consent, start }: DraftAnswers,
  ): Promise<Pick<Import, 'name' | 'state'> | null> {
    const draft = (await lockRow(transaction, Import, {
      id,
      state: 'draft',
      members: IsNull(),
    })) as ImportDraft | null;
    if (!draft) return null;
    const { name, preview } = draft;
    const asShown = [answersOf(preview.table), draft.answers].some((shown) =>
      isDeepStrictEqual(answers, shown),
    );
    if (start && asShown) {
      if (!isSettled(preview.table))
        throw new Invalid(
          doubtsOf(preview.table),
          'Nothing was imported',
          'The preview has questions to answer first.',
        );
      await this.start(transaction, draft, consent);
      return { name, state: 'running' };
    }
    // The next preview shows again what was typed.
    await transaction.update(Import, id, { consent });
    return { name, state: asShown || (await this.revise(transaction, draft, answers)) ? 'draft' : 'reading' };
  }

  /**
   * For a locked draft. Says whether the new preview is ready: a long list's is left to the worker. Throws
   * `TableError` for a sheet that cannot be read.
   */
  private async revise(
    transaction: EntityManager,
    { id, name }: ImportDraft,
    answers: TableAnswers,
  ): Promise<boolean> {
    await transaction.update(Import, id, { state: 'reading', preview: null, answers, rowsRead: 0 });
    const bytes = (await keptBytes(transaction, id)) <= SHORT_BYTES && (await keptFile(transaction, id));
    if (bytes && (await isShortList(bytes, answers))) {
      await this.previewAtOnce(transaction, id, { name, bytes }, answers);
      return true;
    }
    await this.longWork.request(transaction, PREVIEW_WORK);
    return false;
  }

  /** For a locked draft with no open question. `consent` says where its people agreed to news, or is empty. */
  async start(transaction: EntityManager, { id, preview }: ImportDraft, consent: string): Promise<void> {
    const { faulty, repeated, erased } = preview.counts;
    await transaction.update(Import, id, {
      state: 'running',
      file: null,
      preview: null,
      answers: {},
      consent,
      counts: { ...noCounts, faulty, repeated, erased },
      startedAt: () => 'now()',
    });
    await this.longWork.request(transaction, IMPORT_WORK);
  }

  async discard(transaction: EntityManager, id: string): Promise<boolean> {
    const { affected } = await transaction.delete(Import, { id, startedAt: IsNull() });
    return affected === 1;
  }

  /** Also stops one that is still running. Gives null when nothing is left to undo, or it is too old. */
  async undo(transaction: EntityManager, id: string): Promise<Import | null> {
    const found = await lockRow(transaction, Import, { id, members: IsNull() });
    if (!found || !canUndo(found)) return null;
    await transaction.update(Import, id, {
      state: 'undoing',
      undoneTo: NO_RECORD,
      spared: 0,
      finishedAt: () => 'coalesce(finished_at, clock_timestamp())',
    });
    await this.longWork.request(transaction, IMPORT_WORK);
    return found;
  }

  private async insert(transaction: EntityManager, name: string, file: Buffer | null): Promise<string> {
    const [{ id }] = await transaction.query<[{ id: string }]>(
      `INSERT INTO imports (name, state, counts, file) VALUES ($1, 'reading', $2, $3) RETURNING id`,
      [name, noCounts, file],
    );
    return id;
  }

  private async previewAtOnce(
    transaction: EntityManager,
    id: string,
    file: ListFile,
    answers: TableAnswers,
  ): Promise<void> {
    const run = await this.previews.begin(id, file, answers);
    for (let more = true; more;) more = await this.previews.nextBatch(transaction, run);
  }

  private async prune(): Promise<void> {
    const { manager } = this.database;
    await manager.delete(Import, {
      startedAt: IsNull(),
      createdAt: LessThan(daysAgo(retentionDays.importDraft)),
    });
    await manager.query(
      `WITH cleared AS (UPDATE imports SET headings = '[]' WHERE started_at < $1 AND headings <> '[]' RETURNING id)
       DELETE FROM import_faults WHERE import_id IN (SELECT id FROM cleared)`,
      [daysAgo(retentionDays.importFaults)],
    );
  }
}
