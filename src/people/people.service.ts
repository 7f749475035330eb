import { Injectable } from '@nestjs/common';
import { Any, DataSource, IsNull, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import type { Notes } from '../../views/components/desk/notes-form.js';
import type { Arrival } from '../club/arrival.js';
import { Pruning } from '../database/pruning.service.js';
import { search } from '../database/search.js';
import { ErasedAddresses } from './erased-addresses.service.js';
import { lockPerson } from './locks.js';
import { MergedPerson } from './merged-person.entity.js';
import { refuseOverUnseenNotes } from './notes.js';
import { PersonSteps } from './person-steps.service.js';
import { Person, personText } from './person.entity.js';

const FEW = 200;

export type Naming = Pick<Person, 'name' | 'keywords'>;

/** Finding, adding and forgetting people. `Erasures` and `AddressChanges` do what spans modules. */
@Injectable()
export class People {
  constructor(
    private readonly database: DataSource,
    private readonly steps: PersonSteps,
    private readonly erased: ErasedAddresses,
    pruning: Pruning,
  ) {
    pruning.addLast('people with no record left', () => this.forgetAllUnused());
  }

  find(id: string, manager: EntityManager = this.database.manager): Promise<Person | null> {
    return manager.findOneBy(Person, { id });
  }

  /** The person with this id, or the one whom they were merged into. */
  async findFollowingMerge(
    id: string,
    manager: EntityManager = this.database.manager,
  ): Promise<Person | null> {
    const merged = await manager.findOneBy(MergedPerson, { id });
    return this.find(merged?.personId ?? id, manager);
  }

  findAll(ids: string[], manager: EntityManager = this.database.manager): Promise<Person[]> {
    return manager.findBy(Person, { id: Any(ids) });
  }

  withEmail(email: string, manager: EntityManager = this.database.manager): Promise<Person | null> {
    return manager.findOneBy(Person, { email });
  }

  /** Newest first, under the alias `row`. */
  matching(q: string): SelectQueryBuilder<Person> {
    const query = this.database.createQueryBuilder(Person, 'row');
    return search(query, personText('row'), q).orderBy('row.createdAt', 'DESC').addOrderBy('row.id');
  }

  /** The ids of all whom a search finds, by which other lists can look their rows up. Null when they are too many for that. */
  async fewMatching(q: string): Promise<string[] | null> {
    const query = this.database.createQueryBuilder(Person, 'row').select('row.id', 'id');
    const found = await search(query, personText('row'), q)
      .limit(FEW + 1)
      .getRawMany<{ id: string }>();
    return found.length > FEW ? null : found.map(({ id }) => id);
  }

  /** Gives the address's person, locked as by `lockPerson`. Only a new person takes the naming. */
  async findOrAdd(
    transaction: EntityManager,
    email: string,
    { name = '', keywords = '' }: Partial<Naming> = {},
  ): Promise<Person> {
    // The update changes nothing. It is what locks and returns a row that was there.
    const [person] = await transaction.query<[Person]>(
      `INSERT INTO people (email, name, keywords) VALUES ($1, $2, $3)
       ON CONFLICT (email) DO UPDATE SET link_version = people.link_version
       RETURNING id, email, name, keywords, notes, arrival, link_version AS "linkVersion", created_at AS "createdAt"`,
      [email, name, keywords],
    );
    return person;
  }

  async rename(transaction: EntityManager, namings: (Naming & { id: string })[]): Promise<void> {
    await transaction.query(
      `UPDATE people SET name = given.name, keywords = given.keywords
       FROM jsonb_to_recordset($1) AS given (id uuid, name text, keywords text)
       WHERE people.id = given.id AND (people.name, people.keywords) <> (given.name, given.keywords)`,
      [JSON.stringify(namings)],
    );
  }

  /** The first stays. */
  async noteArrival(transaction: EntityManager, id: string, arrival: Arrival): Promise<void> {
    if (arrival.source || arrival.ref)
      await transaction.update(Person, { id, arrival: IsNull() }, { arrival });
  }

  async saveNotes(transaction: EntityManager, id: string, written: Notes): Promise<boolean> {
    const person = await lockPerson(transaction, id);
    if (!person) return false;
    refuseOverUnseenNotes(written, person.notes);
    await transaction.update(Person, id, { notes: written.notes });
    return true;
  }

  /** Deletes those of these locked people for whom nothing is left, and gives their number. */
  async forgetUnused(transaction: EntityManager, ids: string[]): Promise<number> {
    const [, count] = await transaction.query<[[], number]>(
      `DELETE FROM people WHERE id = ANY($1) AND ${this.unused()}`,
      [ids],
    );
    return count;
  }

  /** After one of a locked person's records was erased. If it was their last, that erases them, and gives true. */
  async eraseIfUnused(transaction: EntityManager, id: string): Promise<boolean> {
    const digests = await this.erased.digestsOf(transaction, id);
    if (!(await this.forgetUnused(transaction, [id]))) return false;
    await this.erased.add(transaction, digests);
    return true;
  }

  /** For those whose last record was pruned. Someone who is being given a new one right now is skipped. */
  private async forgetAllUnused(): Promise<void> {
    await this.database.transaction(async (transaction) => {
      const unused = await transaction.query<{ id: string }[]>(
        `SELECT id FROM people WHERE ${this.unused()} FOR UPDATE SKIP LOCKED`,
      );
      await this.forgetUnused(
        transaction,
        unused.map(({ id }) => id),
      );
    });
  }

  private unused(): string {
    return this.steps.all
      .flatMap(({ neededPeople }) => neededPeople)
      .map((query) => `NOT EXISTS (SELECT FROM (${query}) AS kept (id) WHERE kept.id = people.id)`)
      .join(' AND ');
  }
}
