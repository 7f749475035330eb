import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Conflict } from '../../club/errors.js';
import type { Toast } from '../../club/toasts.js';
import { lockRow } from '../../database/lock-row.js';
import { Outbox } from '../../mail/outbox.service.js';
import {
  PersonSteps,
  type PersonEvent,
  type PersonRole,
  type PersonStep,
} from '../../people/person-steps.service.js';
import type { Person } from '../../people/person.entity.js';
import { addressedTo } from '../account-records.js';
import { Account } from '../account.entity.js';
import { isLastOperator, lastOperator } from '../operators/last-operator.js';
import { Passwords } from '../passwords/passwords.service.js';
import { Browsers } from '../sessions/browsers.service.js';
import { SignUp } from '../sign-up/sign-up.entity.js';
import { SignUps } from '../sign-up/sign-ups.service.js';
import { summaryOf } from './account-summary.js';
import { Accounts } from './accounts.service.js';

/** What a timeline, a download, an erasure and a change of address mean for accounts and sign-ups. */
@Injectable()
export class AccountsStep implements PersonStep {
  readonly tables = ['accounts', 'sign_ups'];
  readonly neededPeople = ['SELECT person_id FROM accounts', 'SELECT person_id FROM sign_ups'];

  constructor(
    private readonly accounts: Accounts,
    private readonly signUps: SignUps,
    private readonly passwords: Passwords,
    private readonly browsers: Browsers,
    private readonly outbox: Outbox,
    steps: PersonSteps,
  ) {
    steps.register(this);
  }

  roles(manager: EntityManager, ids: string[]): Promise<PersonRole[]> {
    return manager.query(
      `SELECT person_id AS "personId", CASE role WHEN 'operator' THEN 'Operator' ELSE 'Account' END AS role
       FROM accounts WHERE person_id = ANY($1)
       UNION ALL SELECT person_id, 'Unconfirmed sign-up' FROM sign_ups WHERE person_id = ANY($1)`,
      [ids],
    );
  }

  async holdings(manager: EntityManager, { id: personId }: Person): Promise<string[]> {
    if (await manager.existsBy(Account, { personId })) return ['The account and its signed-in browsers'];
    return (await manager.existsBy(SignUp, { personId })) ? ['The unconfirmed sign-up'] : [];
  }

  async timeline(manager: EntityManager, { id: personId }: Person): Promise<PersonEvent[]> {
    const account = await manager.findOneBy(Account, { personId });
    if (account) return [{ at: account.createdAt, what: 'Got an account' }];
    const signUp = await manager.findOneBy(SignUp, { personId });
    return signUp
      ? [{ at: signUp.askedAt, what: 'Signed up for an account', detail: 'Not confirmed yet' }]
      : [];
  }

  async export(manager: EntityManager, { id: personId }: Person): Promise<object> {
    const account = await manager.findOneBy(Account, { personId });
    const signUp = await manager.findOneBy(SignUp, { personId });
    const browsers = account ? await this.browsers.of(account.id) : [];
    return {
      account: account && summaryOf(account),
      browsers: browsers.map(({ name, signedInAt, activeAt }) => ({ name, signedInAt, activeAt })),
      unconfirmedSignUp: signUp && { askedAt: signUp.askedAt },
    };
  }

  async erasureBlocker(manager: EntityManager, { id: personId }: Person): Promise<Toast | undefined> {
    const account = await manager.findOneBy(Account, { personId });
    return account && (await isLastOperator(manager, account)) ? lastOperator : undefined;
  }

  async erase(transaction: EntityManager, { id: personId, email }: Person): Promise<void> {
    await this.signUps.drop(transaction, personId);
    const account = await lockRow(transaction, Account, { personId });
    if (account) await this.accounts.deleteRows(transaction, account);
    // Someone else may have asked to move their account to this address.
    await transaction.update(Account, { pendingEmail: email }, { pendingEmail: null });
  }

  async move(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    await this.signUps.move(transaction, from, to);
    const account = await lockRow(transaction, Account, { personId: from.id });
    if (!account) return;
    if (to.id !== from.id && (await transaction.existsBy(Account, { personId: to.id })))
      throw new Conflict(
        'Both addresses have an account',
        'Two accounts are never merged. Erase one of them first, and then change the address.',
      );
    await this.signUps.drop(transaction, to.id);
    await this.passwords.voidLinks(transaction, Object.assign(account, { personId: to.id, email: to.email }));
    await this.outbox.add(transaction, {
      kind: 'email-changed',
      ...addressedTo(account),
      to: from.email,
      props: { email: to.email },
    });
    // An invitation that was not answered yet has just been voided with the other links.
    if (account.role === 'operator' && !account.passwordHash)
      await this.outbox.add(transaction, { kind: 'operator-invitation', ...addressedTo(account), props: {} });
  }
}
