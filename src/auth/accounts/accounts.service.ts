import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { DataSource, type EntityManager } from 'typeorm';
import { withLocked } from '../../database/with-locked.js';
import { Outbox } from '../../mail/outbox.service.js';
import { addressedTo, lockAccount } from '../account-records.js';
import { Account } from '../account.entity.js';
import { Notices } from '../notices.service.js';
import { isLastOperator, lockRoster, type Removal } from '../operators/roster.js';
import { SecondFactor } from '../second-factor/second-factor.service.js';
import { Browsers } from '../sessions/browsers.service.js';
import { summaryOf, type AccountSummary } from './account-summary.js';

/** What can be done to an account without its password. A verb gives false when there is no such account. */
@Injectable()
export class Accounts {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly notices: Notices,
    private readonly browsers: Browsers,
    private readonly secondFactor: SecondFactor,
  ) {}

  async find(id: string): Promise<(AccountSummary & { signedInBrowsers: number }) | undefined> {
    const account = isUUID(id) && (await this.database.manager.findOneBy(Account, { id }));
    if (!account) return undefined;
    return { ...summaryOf(account), signedInBrowsers: (await this.browsers.of(account.id)).length };
  }

  sendResetLink(id: string): Promise<boolean> {
    return this.change(id, (transaction, account) =>
      this.outbox.addOnce(transaction, {
        kind: 'password-reset',
        ...addressedTo(account),
        props: {},
        byOperator: true,
      }),
    );
  }

  signOutEverywhere(id: string): Promise<boolean> {
    return this.change(id, async (transaction, account) => {
      await this.browsers.signOutAll(account.id, { transaction });
      await this.notices.send(transaction, account, 'signed-out-everywhere');
    });
  }

  /** Also ends the account's sessions: the lost phone may hold one. */
  removeSecondFactor(id: string): Promise<boolean> {
    return this.change(id, async (transaction, account) => {
      if (account.totpSecret) await this.browsers.signOutAll(account.id, { transaction });
      await this.secondFactor.remove(transaction, account);
    });
  }

  /** Deletes the account, its sessions and its mail log. What `alongside` erases stands or falls with it. */
  erase(
    id: string,
    alongside?: (transaction: EntityManager, email: string) => Promise<unknown>,
  ): Promise<Removal> {
    return this.database.transaction(async (transaction) => {
      await lockRoster(transaction);
      const account = await lockAccount(transaction, { id });
      if (!account) return 'not-found';
      if (await isLastOperator(transaction, account)) return 'last-operator';
      await alongside?.(transaction, account.email);
      await this.browsers.signOutAll(account.id, { transaction });
      await this.outbox.eraseAbout(transaction, [account.id]);
      await transaction.delete(Account, { id });
      await this.outbox.add(transaction, { kind: 'account-deleted', to: account.email, props: {} });
      return 'done';
    });
  }

  private async change(
    id: string,
    work: (transaction: EntityManager, account: Account) => Promise<void>,
  ): Promise<boolean> {
    return isUUID(id) && withLocked(this.database, Account, { id }, work);
  }
}
