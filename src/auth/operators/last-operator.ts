import { IsNull, Not, type EntityManager } from 'typeorm';
import { Conflict } from '../../club/errors.js';
import { failure } from '../../club/toasts.js';
import { Account } from '../account.entity.js';

export const lastOperator = failure(
  'The last operator stays',
  'The club needs an operator. Invite another from the desk, and let them choose a password first.',
);

/** An invitation that nobody has answered does not count. The answer holds for as long as `lockEveryone` does. */
export const isLastOperator = async (manager: EntityManager, { id, role }: Account): Promise<boolean> =>
  role === 'operator' &&
  !(await manager.existsBy(Account, { role, id: Not(id), passwordHash: Not(IsNull()) }));

/** Ends the request before the club loses its last operator. */
export async function refuseForLastOperator(transaction: EntityManager, account: Account): Promise<void> {
  if (await isLastOperator(transaction, account)) throw new Conflict(lastOperator.title, lastOperator.text);
}
