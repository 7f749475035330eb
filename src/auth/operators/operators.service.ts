import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Conflict } from '../../club/errors.js';
import { linkSubjectOf, Links } from '../../links/links.service.js';
import { notSentAgain } from '../../mail/not-sent-again.js';
import { Outbox } from '../../mail/outbox.service.js';
import { lockEveryone } from '../../people/locks.js';
import { People } from '../../people/people.service.js';
import { addressedTo, lockAccount } from '../account-records.js';
import { Account } from '../account.entity.js';
import { summaryOf, type AccountSummary } from '../accounts/account-summary.js';
import { Notices } from '../notices.service.js';
import { Passwords } from '../passwords/passwords.service.js';
import { SignUps } from '../sign-up/sign-ups.service.js';
import { refuseForLastOperator } from './last-operator.js';

/** The link for the first operator is about no record. It is spent by there being an operator. */
const NO_RECORD = { id: '00000000-0000-0000-0000-000000000000', version: 0 };

/** Who may use the desk. Each address is taken as the `@Email()` field gives it: checked, and in lower case. */
@Injectable()
export class Operators {
  constructor(
    private readonly database: DataSource,
    private readonly people: People,
    private readonly outbox: Outbox,
    private readonly notices: Notices,
    private readonly links: Links,
    private readonly passwords: Passwords,
    private readonly signUps: SignUps,
  ) {}

  async list(manager: EntityManager = this.database.manager): Promise<AccountSummary[]> {
    const operators = await manager.find(Account, {
      where: { role: 'operator' },
      order: { email: 'ASC' },
    });
    return operators.map(summaryOf);
  }

  /** Where a notice to operators goes: the club's own address and each one who can sign in, with their person. */
  async mailboxes(manager: EntityManager, clubAddress: string): Promise<Map<string, string | null>> {
    const active = (await this.list(manager)).filter(({ hasPassword }) => hasPassword);
    return new Map([
      [clubAddress, null],
      ...active.map(({ email, personId }): [string, string] => [email, personId]),
    ]);
  }

  /** Makes the address an operator, and mails it a link for choosing a password. An unanswered one is sent again. */
  async invite(transaction: EntityManager, email: string): Promise<Account> {
    await lockEveryone(transaction);
    const { account } = await this.appoint(transaction, email);
    const already = 'That address is already an operator’s';
    if (account.passwordHash) throw new Conflict('Nothing changed', already, { email: already });
    const mail = {
      kind: 'operator-invitation',
      ...addressedTo(account),
      props: {},
      byOperator: true,
    } as const;
    return (await this.outbox.addOnce(transaction, mail)) ? account : notSentAgain();
  }

  /** For the command line. Makes the address an operator, and gives a link for choosing a password. */
  async add(
    transaction: EntityManager,
    email: string,
    passwordHash?: string,
  ): Promise<{ account: Account; link: string }> {
    await lockEveryone(transaction);
    const { account, promoted } = await this.appoint(transaction, email);
    if (promoted) await this.notices.send(transaction, account, 'operator-appointed');
    if (passwordHash) await this.passwords.replace(transaction, account, passwordHash);
    return { account, link: this.links.url('operator-invitation', linkSubjectOf(account)) };
  }

  /** The account stays, as a member's. Its next request is already refused at the desk. */
  async remove(transaction: EntityManager, id: string): Promise<Account | null> {
    await lockEveryone(transaction);
    const account = await lockAccount(transaction, { id });
    if (account?.role !== 'operator') return null;
    await refuseForLastOperator(transaction, account);
    account.role = 'member';
    await this.passwords.voidLinks(transaction, account);
    await this.notices.send(transaction, account, 'operator-removed');
    return account;
  }

  /** A link that creates an operator, for as long as there is none. */
  async firstOperatorLink(): Promise<string | undefined> {
    return (await anyOperator(this.database.manager))
      ? undefined
      : this.links.url('first-operator', NO_RECORD);
  }

  async opensFirst(token: unknown): Promise<boolean> {
    return Boolean(this.links.verify('first-operator', token)) && !(await anyOperator(this.database.manager));
  }

  /** Gives null when another request was first. */
  addFirst(email: string, passwordHash: string): Promise<Account | null> {
    return this.database.transaction(async (transaction) => {
      await lockEveryone(transaction);
      if (await anyOperator(transaction)) return null;
      const { account } = await this.appoint(transaction, email);
      await this.passwords.replace(transaction, account, passwordHash);
      return account;
    });
  }

  /** A member's password was chosen under a weaker rule, so it and its sessions don't come along. */
  private async appoint(
    transaction: EntityManager,
    email: string,
  ): Promise<{ account: Account; promoted: boolean }> {
    const { id: personId } = await this.people.findOrAdd(transaction, email);
    await this.signUps.drop(transaction, personId);
    const account =
      (await lockAccount(transaction, { personId })) ??
      (await transaction.save(transaction.create(Account, { personId, email, role: 'operator' })));
    const promoted = account.role !== 'operator';
    account.role = 'operator';
    if (promoted) await this.passwords.replace(transaction, account, null);
    return { account, promoted };
  }
}

const anyOperator = (manager: EntityManager): Promise<boolean> =>
  manager.existsBy(Account, { role: 'operator' });
