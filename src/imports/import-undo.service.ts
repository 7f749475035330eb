import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { PersonMail } from '../mail/person-mail.service.js';
import { PeopleInBulk } from '../people/people-in-bulk.service.js';
import { People } from '../people/people.service.js';
import { PersonSteps } from '../people/person-steps.service.js';
import type { Person } from '../people/person.entity.js';
import { IMPORTED_RECORDS, ImportedRecords } from '../subscribers/lists/imported-records.service.js';
import { SubscriberNames } from '../subscribers/subscriber-names.service.js';
import { Import } from './import.entity.js';
import { ImportListings } from './import-listings.service.js';
import { deleteStagedRows } from './staging.js';

const BATCH_ROWS = 500;

/** Sorts before every id, so an undo begins here. */
export const NO_RECORD = '00000000-0000-0000-0000-000000000000';

/** Takes back the entries and applications that an import made, unless something has happened to them since. */
@Injectable()
export class ImportUndo {
  constructor(
    private readonly people: People,
    private readonly inBulk: PeopleInBulk,
    private readonly steps: PersonSteps,
    private readonly names: SubscriberNames,
    private readonly records: ImportedRecords,
    private readonly listings: ImportListings,
    private readonly mail: PersonMail,
  ) {}

  /** A record that stays keeps its `import_id`, so that a later undo looks at it again. */
  async nextBatch(transaction: EntityManager, current: Import): Promise<void> {
    if (await this.listings.undoSome(transaction, current.id)) return;
    const records = await transaction.query<{ id: string; personId: string }[]>(
      `SELECT id, person_id AS "personId" FROM (${IMPORTED_RECORDS}) AS made WHERE import_id = $1 AND id > $2
       ORDER BY id LIMIT ${BATCH_ROWS}`,
      [current.id, current.undoneTo ?? NO_RECORD],
    );
    if (records.length === 0) {
      await deleteStagedRows(transaction, current.id);
      await transaction.update(Import, current.id, { state: 'undone' });
      return;
    }
    const ids = records.map(({ id }) => id);
    const untouchedIds = await this.lockUntouched(
      transaction,
      current,
      records.map(({ personId }) => personId),
    );
    const goneIds = await this.records.deleteUntouched(transaction, ids, untouchedIds);
    await this.mail.eraseCanceled(transaction, goneIds, current.startedAt ?? current.createdAt);
    if ((await this.people.forgetUnused(transaction, untouchedIds)) < untouchedIds.length)
      await this.names.refresh(transaction, untouchedIds);
    await transaction.update(Import, current.id, {
      removed: current.removed + goneIds.length,
      spared: current.spared + ids.length - goneIds.length,
      undoneTo: ids.at(-1),
    });
  }

  /** Locks these people, and gives those to whom nothing has happened since the import. */
  private async lockUntouched(
    transaction: EntityManager,
    { startedAt, finishedAt }: Import,
    ids: string[],
  ): Promise<string[]> {
    const people = await this.inBulk.lock(transaction, ids);
    const withOtherRecords = await this.inBulk.withRecordsOutside(transaction, 'subscribers', ids);
    const untouchedIds: string[] = [];
    for (const person of people) {
      const knownBefore = startedAt !== null && person.createdAt < startedAt;
      const untouched = knownBefore
        ? !(await this.hasEventAfter(transaction, person, finishedAt ?? startedAt))
        : !withOtherRecords.has(person.id) && person.notes === '' && person.linkVersion === 0;
      if (untouched) untouchedIds.push(person.id);
    }
    return untouchedIds;
  }

  /** A mail that was canceled never happened. */
  private async hasEventAfter(manager: EntityManager, person: Person, since: Date): Promise<boolean> {
    const mails = await this.mail.of(manager, person.id);
    if (mails.some((mail) => mail.state !== 'cancelled' && (mail.finishedAt ?? mail.createdAt) > since))
      return true;
    for (const step of this.steps.all.filter(({ tables }) => !tables.includes('outbox'))) {
      if ((await step.timeline(manager, person)).some(({ at }) => at > since)) return true;
    }
    return false;
  }
}
