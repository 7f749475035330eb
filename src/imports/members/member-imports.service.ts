import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { IsNull, Not, type EntityManager } from 'typeorm';
import { Conflict, Invalid } from '../../club/errors.js';
import { noCounts } from '../../club/import-fields.js';
import type { MoveSource, StagedMember } from '../../club/member-imports.js';
import { answersOf, isSettled, type TableAnswers } from '../../club/table-preview.js';
import { Clock } from '../../config/clock.js';
import { lockRow } from '../../database/lock-row.js';
import { MoveUndo } from '../../memberships/moves/move-undo.service.js';
import { lockEveryone } from '../../people/locks.js';
import { People } from '../../people/people.service.js';
import { doubtsOf } from '../../tables/answers.js';
import { ImportUndo, NO_RECORD } from '../import-undo.service.js';
import { Import, ImportRow, type MemberImport, type MemberPreview } from '../import.entity.js';
import { keptFile } from '../staging.js';
import type { ListFile } from '../survey.js';
import { MemberNews } from './member-news.service.js';
import { MemberPreviews } from './member-previews.service.js';
import { MemberRuns, type MemberDraft } from './member-runs.service.js';

export type DraftOfMembers = Import & { members: MemberImport; memberPreview: MemberPreview };

/** An operator's verbs for a list of members. Each is one transaction, so a move is made or undone whole. */
@Injectable()
export class MemberImports {
  constructor(
    private readonly previews: MemberPreviews,
    private readonly runs: MemberRuns,
    private readonly news: MemberNews,
    private readonly moveUndo: MoveUndo,
    private readonly importUndo: ImportUndo,
    private readonly people: People,
    private readonly clock: Clock,
  ) {}

  /** Keeps the file and rehearses it, and gives the import's id. Throws `TableError` for a file that is no list. */
  async draft(
    transaction: EntityManager,
    source: MoveSource,
    file: ListFile,
    answers: TableAnswers = {},
  ): Promise<string> {
    await lockEveryone(transaction);
    const [{ id }] = await transaction.query<[{ id: string }]>(
      `INSERT INTO imports (name, state, counts, file) VALUES ($1, 'draft', $2, $3) RETURNING id`,
      [file.name, noCounts, file.bytes],
    );
    const readAt = this.clock.now().toISOString();
    await this.previews.make(transaction, { id, source, readAt, file, answers, corrections: {} });
    return id;
  }

  /** Takes a draft that was brought as a list of people for one of members. Gives the new draft's id. */
  async draftInstead(transaction: EntityManager, id: string): Promise<string | null> {
    await lockEveryone(transaction);
    const people = await lockRow(transaction, Import, { id, state: 'draft', members: IsNull() });
    const bytes = people && (await keptFile(transaction, id));
    if (!people || !bytes) return null;
    await transaction.delete(Import, id);
    const { sheet } = people.answers;
    return this.draft(transaction, 'sheet', { name: people.name, bytes }, sheet ? { sheet } : {});
  }

  async lockDraft(transaction: EntityManager, id: string): Promise<DraftOfMembers | null> {
    await lockEveryone(transaction);
    const draft = await lockRow(transaction, Import, { id, state: 'draft', members: Not(IsNull()) });
    return draft as DraftOfMembers | null;
  }

  /** Whether these are the answers that a draft's preview was made with. */
  isAsShown({ answers: stored, memberPreview }: DraftOfMembers, answers: TableAnswers): boolean {
    return [answersOf(memberPreview.table), stored].some((shown) => isDeepStrictEqual(answers, shown));
  }

  /** Rehearses a locked draft again. The next preview shows what was typed for `consent`. */
  async answer(
    transaction: EntityManager,
    draft: DraftOfMembers,
    answers: TableAnswers,
    consent: string,
  ): Promise<void> {
    await transaction.update(Import, draft.id, { consent });
    await this.previews.make(transaction, { ...(await withFile(transaction, draft)), answers });
  }

  /** Sets one member's months in a locked draft. */
  async correct(
    transaction: EntityManager,
    draft: DraftOfMembers,
    email: string,
    months: number,
  ): Promise<void> {
    const row = await transaction.findOneBy(ImportRow, { importId: draft.id, key: email });
    if (!row?.line)
      throw new Invalid({ email: 'No good row of this list has that address' }, 'Nothing changed');
    if ((row.listed as StagedMember).isLeftAlone)
      throw new Invalid(
        { email: 'This list leaves them alone. Change their months on their page, under People' },
        'Nothing changed',
      );
    const corrections = { ...draft.memberPreview.corrections, [email]: months };
    await this.previews.make(transaction, { ...(await withFile(transaction, draft)), corrections });
  }

  /**
   * Moves the members of a locked draft in, if that still does what its preview says. Otherwise it makes the preview
   * again, and gives false. `consent` says where they agreed to news, or is empty.
   */
  async start(transaction: EntityManager, draft: DraftOfMembers, consent: string): Promise<boolean> {
    const { id, memberPreview } = draft;
    if (!isSettled(memberPreview.table))
      throw new Invalid(
        doubtsOf(memberPreview.table),
        'Nobody was moved in',
        'The preview has questions to answer first.',
      );
    const list = await this.runs.read(transaction, await withFile(transaction, draft));
    await transaction.query('SAVEPOINT move');
    const { rows, seen } = await this.runs.write(transaction, list);
    if (seen !== memberPreview.seen || !isSettled(list.table)) {
      await transaction.query('ROLLBACK TO SAVEPOINT move');
      await this.answer(transaction, draft, draft.answers, consent);
      return false;
    }
    await this.news.write(transaction, rows, id, consent);
    await transaction.delete(ImportRow, { importId: id });
    await transaction.update(Import, id, {
      ...{ state: 'done', file: null, memberPreview: null, answers: {}, consent },
      startedAt: () => 'now()',
      finishedAt: () => 'clock_timestamp()',
    });
    return true;
  }

  /** Why a move can no longer be undone. */
  obstacle(manager: EntityManager, id: string): Promise<string | undefined> {
    return this.moveUndo.obstacle(manager, id);
  }

  /** Gives null when there is no such move to undo. */
  async undo(transaction: EntityManager, id: string): Promise<Import | null> {
    await lockEveryone(transaction);
    const done = await lockRow(transaction, Import, { id, state: 'done', members: Not(IsNull()) });
    if (!done) return null;
    await this.moveUndo.lock(transaction, id);
    const obstacle = await this.obstacle(transaction, id);
    if (obstacle) throw new Conflict('It can no longer be undone', obstacle);

    const personIds = await this.moveUndo.undo(transaction, id);
    // Its waitlist entries and its unsubscribes go as those of a list of people do.
    await transaction.update(Import, id, { state: 'undoing', undoneTo: NO_RECORD });
    for (
      let current = done;
      current.state !== 'undone';
      current = await transaction.findOneByOrFail(Import, { id })
    )
      await this.importUndo.nextBatch(transaction, current);
    await this.people.forgetUnused(transaction, personIds);
    return done;
  }
}

async function withFile(transaction: EntityManager, draft: DraftOfMembers): Promise<MemberDraft> {
  const { id, name, answers, members, memberPreview } = draft;
  const bytes = (await keptFile(transaction, id)) ?? Buffer.alloc(0);
  const { source, readAt } = members;
  return { id, source, readAt, file: { name, bytes }, answers, corrections: memberPreview.corrections };
}
