import { isUUID } from 'class-validator';
import type { EntityManager } from 'typeorm';
import { SignedOut } from '../club/errors.js';
import { linkSubjectOf, type LinkSubject } from '../links/links.service.js';
import { lockWithPerson } from '../people/locks.js';
import { Account } from './account.entity.js';

/** Locks the account and its person until the transaction ends, so that changes to one account take turns. */
export async function lockAccount(
  transaction: EntityManager,
  where: Partial<Pick<Account, 'id' | 'personId' | 'email' | 'passwordVersion' | 'linkVersion'>>,
): Promise<Account | null> {
  if (where.id !== undefined && !isUUID(where.id)) return null;
  return lockWithPerson(transaction, Account, where);
}

/** Locks an account whose password was checked a moment ago, and refuses if that has been replaced since. */
export async function lockProved(
  transaction: EntityManager,
  { id, passwordVersion }: Account,
): Promise<Account> {
  const account = await lockAccount(transaction, { id, passwordVersion });
  if (!account) throw new SignedOut();
  return account;
}

/** The part of a mail that says whose it is. */
export const addressedTo = (account: Account): { to: string; personId: string; about: LinkSubject } => ({
  to: account.email,
  personId: account.personId,
  about: linkSubjectOf(account),
});
