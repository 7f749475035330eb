import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { PeopleInBulk } from '../../people/people-in-bulk.service.js';
import { People } from '../../people/people.service.js';
import { PersonSteps } from '../../people/person-steps.service.js';
import type { Person } from '../../people/person.entity.js';
import { SubscriberNames } from '../subscriber-names.service.js';
import { Import } from './import.entity.js';
import { operatorSources } from './import-record.js';
import { deleteStagedRows } from './staging.js';

const BATCH_ROWS = 500;

/** Takes back the entries and applications that an import made, unless something has happened to them since. */
@Injectable()
export class ImportUndo {
  constructor(
    private readonly people: People,
    private readonly inBulk: PeopleInBulk,
    private readonly steps: PersonSteps,
    private readonly names: SubscriberNames,
  ) {}

  /** A record that stays loses its `import_id`, so each batch leaves fewer to look at. */
  async nextBatch(transaction: EntityManager, current: Import): Promise<void> {
    const records = await transaction.query<{ id: string; personId: string }[]>(
      `SELECT id, person_id AS "personId" FROM subscribers WHERE import_id = $1 LIMIT ${BATCH_ROWS}`,
      [current.id],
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
    // A placed entry that was once mailed a confirmation link stays: its person asked to join before the import.
    const [, removed] = await transaction.query<[[], number]>(
      `DELETE FROM subscribers AS made WHERE id = ANY($1) AND person_id = ANY($2)
         AND notes IS NULL AND decided_at IS NULL AND link_version = 0
         AND (link_sent_at IS NULL OR status = 'unconfirmed')
         AND NOT EXISTS (SELECT FROM consents WHERE subscriber_id = made.id AND source <> $3)
         AND NOT EXISTS (SELECT FROM merged_entries WHERE entry_id = made.id)
         AND NOT EXISTS (SELECT FROM subscribers WHERE referrer_id = made.id)`,
      [ids, untouchedIds, operatorSources.imported],
    );
    const [, spared] = await transaction.query<[[], number]>(
      'UPDATE subscribers SET import_id = NULL WHERE id = ANY($1)',
      [ids],
    );
    if ((await this.people.forgetUnused(transaction, untouchedIds)) < untouchedIds.length)
      await this.names.refresh(transaction, untouchedIds);
    await transaction.update(Import, current.id, {
      removed: current.removed + removed,
      spared: current.spared + spared,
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

  private async hasEventAfter(manager: EntityManager, person: Person, since: Date): Promise<boolean> {
    for (const step of this.steps.all) {
      if ((await step.timeline(manager, person)).some(({ at }) => at > since)) return true;
    }
    return false;
  }
}
