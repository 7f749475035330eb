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
    people: (Naming & { email: string })[],
  ): Promise<Pick<Person, 'id' | 'email' | 'keywords'>[]> {
    return transaction.query(
      `INSERT INTO people (email, name, keywords)
       SELECT * FROM json_to_recordset($1) AS given (email text, name text, keywords text)
       ON CONFLICT (email) DO UPDATE SET link_version = people.link_version
       RETURNING id, email, keywords`,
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
