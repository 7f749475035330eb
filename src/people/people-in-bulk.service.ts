import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { PEOPLE_WITH_ANY_MAIL } from '../mail/person-mail.service.js';
import type { Naming } from './people.service.js';
import { PersonSteps } from './person-steps.service.js';
import { Person } from './person.entity.js';

/** What an import needs of people, for thousands at a time. The caller holds `lockEveryone`. */
@Injectable()
export class PeopleInBulk {
  constructor(private readonly steps: PersonSteps) {}

  /** As `People.findOrAdd`, for addresses that are all different. Gives each one's person as they now are. */
  findOrAdd(
    transaction: EntityManager,
    people: (Naming & { email: string; notes?: string })[],
  ): Promise<Pick<Person, 'id' | 'email' | 'keywords'>[]> {
    return transaction.query(
      `INSERT INTO people (email, name, keywords, notes)
       SELECT email, name, keywords, coalesce(notes, '')
       FROM json_to_recordset($1) AS given (email text, name text, keywords text, notes text)
       ON CONFLICT (email) DO UPDATE SET link_version = people.link_version
       RETURNING id, email, keywords`,
      [JSON.stringify(people)],
    );
  }

  /** Sets the names and notes of locked people. */
  async describe(transaction: EntityManager, people: Pick<Person, 'id' | 'name' | 'notes'>[]): Promise<void> {
    await transaction.query(
      `UPDATE people SET name = given.name, notes = given.notes
       FROM json_to_recordset($1) AS given (id uuid, name text, notes text)
       WHERE people.id = given.id AND (people.name, people.notes) <> (given.name, given.notes)`,
      [JSON.stringify(people)],
    );
  }

  lock(transaction: EntityManager, ids: string[]): Promise<Person[]> {
    return transaction
      .createQueryBuilder(Person, 'person')
      .where('person.id = ANY(:ids)', { ids })
      .orderBy('person.id')
      .setLock('pessimistic_write')
      .getMany();
  }

  /** Those of these people who have a record anywhere but in this table: an account, a mail, a membership. */
  async withRecordsOutside(manager: EntityManager, table: string, ids: string[]): Promise<Set<string>> {
    const kept = this.steps.all
      .filter(({ tables }) => !tables.includes(table) && !tables.includes('outbox'))
      .flatMap(({ neededPeople }) => neededPeople)
      .concat(PEOPLE_WITH_ANY_MAIL)
      .map((query) => `SELECT id FROM (${query}) AS kept (id) WHERE id = ANY($1)`);
    const rows = await manager.query<{ id: string }[]>(kept.join(' UNION '), [ids]);
    return new Set(rows.map(({ id }) => id));
  }
}
