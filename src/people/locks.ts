import type { EntityManager, EntityTarget, FindOptionsWhere } from 'typeorm';
import { lockRow } from '../database/lock-row.js';
import { Person } from './person.entity.js';

// Locks are always taken in this order, so that no two transactions wait for each other:
// `lockEveryone`, then the person, then the rows that refer to the person.

/** Serializes the rare changes that involve several people: erasures, merges, and who is an operator. */
export async function lockEveryone(transaction: EntityManager): Promise<void> {
  await transaction.query(`SELECT pg_advisory_xact_lock(hashtext('cart-and-table people'))`);
}

/** Makes changes to one person's records take turns. Others can still add rows that refer to them. */
export const lockPerson = (transaction: EntityManager, id: string): Promise<Person | null> =>
  transaction.findOne(Person, { where: { id }, lock: { mode: 'for_no_key_update' } });

/** The same for several, in the order of their ids. */
export async function lockPeople(transaction: EntityManager, ids: string[]): Promise<void> {
  await transaction.query('SELECT FROM people WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE', [ids]);
}

/** Locks the matching row, after its person. */
export async function lockWithPerson<Row extends { personId: string }>(
  transaction: EntityManager,
  entity: EntityTarget<Row>,
  where: NoInfer<FindOptionsWhere<Row>>,
): Promise<Row | null> {
  const row = await transaction.findOneBy(entity, where);
  if (!row) return null;
  await lockPerson(transaction, row.personId);
  return lockRow(transaction, entity, where);
}
