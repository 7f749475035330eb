import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { countByDay } from '../../database/count-by-day.js';
import { withoutBlanks, search } from '../../database/search.js';
import { notSentAgain } from '../../mail/not-sent-again.js';
import { Outbox } from '../../mail/outbox.service.js';
import { lockEveryone } from '../../people/locks.js';
import { People } from '../../people/people.service.js';
import { addressedTo, lockAccount } from '../account-records.js';
import { Account, type Role } from '../account.entity.js';
import { Notices } from '../notices.service.js';
import { refuseForLastOperator } from '../operators/last-operator.js';
import { SecondFactor } from '../second-factor/second-factor.service.js';
import { Browsers } from '../sessions/browsers.service.js';
import { summaryOf, type AccountSummary } from './account-summary.js';

/** What can be done to an account without its password. A verb gives the account, or null when it changed nothing. */
@Injectable()
export class Accounts {
  constructor(
    private readonly database: DataSource,
    private readonly people: People,
    private readonly outbox: Outbox,
    private readonly notices: Notices,
    private readonly browsers: Browsers,
    private readonly secondFactor: SecondFactor,
  ) {}

  async find(
    which: { id: string } | { personId: string },
  ): Promise<(AccountSummary & { signedInBrowsers: number }) | undefined> {
    const account = await this.database.manager.findOneBy(Account, which);
    if (!account) return undefined;
    return { ...summaryOf(account), signedInBrowsers: (await this.browsers.of(account.id)).length };
  }

  /** Newest first, under the alias `row`. */
  matching({ q, role }: { q: string; role: Role | '' }): SelectQueryBuilder<Account> {
    const query = this.database.createQueryBuilder(Account, 'row').where(withoutBlanks({ role }));
    return search(query, 'row.email', q).orderBy('row.createdAt', 'DESC');
  }

  /** Operators' accounts are left out, here and in `countByDay`. */
  count(): Promise<number> {
    return this.database.manager.countBy(Account, { role: 'member' });
  }

  countByDay(days: string[]): Promise<number[]> {
    return countByDay(this.database.manager, `accounts WHERE role = 'member'`, days);
  }

  async sendResetLink(transaction: EntityManager, id: string): Promise<Account | null> {
    const account = await lockAccount(transaction, { id });
    if (!account) return null;
    const mail = { kind: 'password-reset', ...addressedTo(account), props: {}, byOperator: true } as const;
    return (await this.outbox.addOnce(transaction, mail)) ? account : notSentAgain();
  }

  async signOutEverywhere(transaction: EntityManager, id: string): Promise<Account | null> {
    const account = await lockAccount(transaction, { id });
    if (!account) return null;
    await this.browsers.signOutAll(id, { transaction });
    await this.notices.send(transaction, account, 'signed-out-everywhere');
    return account;
  }

  /** Also ends the account's sessions: the lost phone may hold one. */
  async removeSecondFactor(transaction: EntityManager, id: string): Promise<Account | null> {
    const account = await lockAccount(transaction, { id });
    if (!account?.totpSecret) return null;
    await this.browsers.signOutAll(id, { transaction });
    await this.secondFactor.remove(transaction, account);
    return account;
  }

  /** Erases one account, with its sessions and its mail. If it was its person's last record, they go too. */
  async erase(transaction: EntityManager, id: string): Promise<Account | null> {
    await lockEveryone(transaction);
    const account = await lockAccount(transaction, { id });
    if (!account) return null;
    await refuseForLastOperator(transaction, account);
    await this.deleteRows(transaction, account);
    await this.people.eraseIfUnused(transaction, account.personId);
    return account;
  }

  /** For a locked account. Its owner gets a farewell, which is not kept. */
  async deleteRows(transaction: EntityManager, { id, email }: Account): Promise<void> {
    await this.browsers.signOutAll(id, { transaction });
    await this.outbox.eraseAbout(transaction, [id]);
    await transaction.delete(Account, id);
    await this.outbox.add(transaction, { kind: 'account-deleted', to: email, personId: null, props: {} });
  }
}
