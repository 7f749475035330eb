import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { retentionDays } from '../../club/retention.js';
import { daysAgo, Pruning } from '../../database/pruning.service.js';
import { Links } from '../../links/links.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { addressedTo } from '../account-records.js';
import { Account } from '../account.entity.js';
import { SignUp } from './sign-up.entity.js';

@Injectable()
export class SignUps {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly links: Links,
    pruning: Pruning,
  ) {
    pruning.add('unconfirmed sign-ups', () =>
      database.transaction((transaction) =>
        this.erase(transaction, 'asked_at < $1', daysAgo(retentionDays.unconfirmedSignUp)),
      ),
    );
  }

  /** Mails the address, whether or not it has an account, and gives the key for the browser to keep. */
  async begin(email: string, passwordHash: string): Promise<string> {
    const browserKey = randomUUID();
    await this.database.transaction(async (transaction) => {
      if (await this.remindOwner(transaction, email)) return;
      const [{ id }] = await transaction.query<[{ id: string }]>(
        `INSERT INTO sign_ups (email, password_hash, browser_key) VALUES ($1, $2, $3)
         ON CONFLICT (email) DO UPDATE SET password_hash = $2, browser_key = $3, asked_at = now()
         RETURNING id`,
        [email, passwordHash, browserKey],
      );
      await this.mailLink(transaction, id, email);
    });
    return browserKey;
  }

  async resend(email: string): Promise<void> {
    await this.database.transaction(async (transaction) => {
      if (await this.remindOwner(transaction, email)) return;
      const [[signUp]] = await transaction.query<[{ id: string }[], number]>(
        'UPDATE sign_ups SET asked_at = now() WHERE email = $1 RETURNING id',
        [email],
      );
      if (signUp) await this.mailLink(transaction, signUp.id, email);
    });
  }

  async findByToken(token: unknown): Promise<SignUp | null> {
    const link = this.links.verify('sign-up', token);
    return link ? this.database.manager.findOneBy(SignUp, { id: link.id }) : null;
  }

  /** Turns the sign-up into an account, which spends its links. Gives null when another request was first. */
  confirm({ id, email }: SignUp, passwordHash: string): Promise<Account | null> {
    return this.database.transaction(async (transaction) => {
      const { affected } = await transaction.delete(SignUp, { id });
      if (!affected) return null;
      await this.outbox.cancelAbout(transaction, id, ['sign-up']);
      await transaction.query(
        'INSERT INTO accounts (id, email, password_hash) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING',
        [id, email, passwordHash],
      );
      return transaction.findOneBy(Account, { id });
    });
  }

  /** For an address that has come by an account some other way. */
  drop(transaction: EntityManager, email: string): Promise<void> {
    return this.erase(transaction, 'email = $1', email);
  }

  private async erase(transaction: EntityManager, condition: string, value: unknown): Promise<void> {
    const [erased] = await transaction.query<[{ id: string }[], number]>(
      `DELETE FROM sign_ups WHERE ${condition} RETURNING id`,
      [value],
    );
    await this.outbox.eraseAbout(
      transaction,
      erased.map(({ id }) => id),
    );
  }

  private mailLink(transaction: EntityManager, id: string, to: string): Promise<void> {
    return this.outbox.addOnce(transaction, { kind: 'sign-up', to, about: { id }, props: {} });
  }

  /** Gives whether the address has an account. Only its owner is told so, by mail. */
  private async remindOwner(transaction: EntityManager, email: string): Promise<boolean> {
    const account = await transaction.findOneBy(Account, { email });
    if (!account) return false;
    await this.outbox.addOnce(transaction, { kind: 'account-exists', ...addressedTo(account), props: {} });
    return true;
  }
}
