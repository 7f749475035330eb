import { UnauthorizedException } from '@nestjs/common';
import { isUUID } from 'class-validator';
import type { EntityManager } from 'typeorm';
import type { LinkSubject } from '../links/links.service.js';
import { Account } from './account.entity.js';

/** Holds the account's row until the transaction ends, so that changes to one account take turns. */
export async function lockAccount(
  transaction: EntityManager,
  where: Partial<Pick<Account, 'id' | 'email' | 'passwordVersion' | 'linkVersion'>>,
): Promise<Account | null> {
  if (where.id !== undefined && !isUUID(where.id)) return null;
  return transaction.findOne(Account, { where, lock: { mode: 'pessimistic_write' } });
}

/** Locks an account whose password was checked a moment ago, and refuses if that has been replaced since. */
export async function lockProved(
  transaction: EntityManager,
  { id, passwordVersion }: Account,
): Promise<Account> {
  const account = await lockAccount(transaction, { id, passwordVersion });
  if (!account) throw new UnauthorizedException();
  return account;
}

export const linkSubjectOf = ({ id, linkVersion }: Account): LinkSubject => ({ id, version: linkVersion });

/** The part of a mail that says whose it is. */
export const addressedTo = (account: Account): { to: string; about: LinkSubject } => ({
  to: account.email,
  about: linkSubjectOf(account),
});
