import { IsNull, Not, type EntityManager } from 'typeorm';
import { Account } from '../account.entity.js';

/** Makes changes to who is an operator take turns. Take it before any account's row, or two may deadlock. */
export async function lockRoster(transaction: EntityManager): Promise<void> {
  await transaction.query(`SELECT pg_advisory_xact_lock(hashtext('cart-and-table operators'))`);
}

/** An invitation that nobody has answered does not count. The answer holds for as long as the roster is locked. */
export const isLastOperator = async (manager: EntityManager, { id, role }: Account): Promise<boolean> =>
  role === 'operator' &&
  !(await manager.existsBy(Account, { role, id: Not(id), passwordHash: Not(IsNull()) }));

/** What came of taking an account, or its role, away. */
export type Removal = 'done' | 'not-found' | 'last-operator';
