import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Arrival } from '../../club/arrival.js';
import { retentionDays } from '../../club/retention.js';
import { daysAgo, Pruning } from '../../database/pruning.service.js';
import { Links } from '../../links/links.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { lockWithPerson } from '../../people/locks.js';
import { People } from '../../people/people.service.js';
import type { Person } from '../../people/person.entity.js';
import { addressedTo, lockAccount } from '../account-records.js';
import { Account } from '../account.entity.js';
import { SignUp } from './sign-up.entity.js';

/** A sign-up, from the form until its mailed link turns it into an account. */
@Injectable()
export class SignUps {
  constructor(
    private readonly database: DataSource,
    private readonly people: People,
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
  async begin(email: string, passwordHash: string, arrival: Arrival): Promise<string> {
    const browserKey = randomUUID();
    await this.database.transaction(async (transaction) => {
      const { id: personId } = await this.people.findOrAdd(transaction, email);
      if (await this.remindOwner(transaction, email)) return;
      await this.people.noteArrival(transaction, personId, arrival);
      const [{ id }] = await transaction.query<[{ id: string }]>(
        `INSERT INTO sign_ups (email, password_hash, browser_key, person_id) VALUES ($1, $2, $3, $4)
         ON CONFLICT (email) DO UPDATE SET password_hash = $2, browser_key = $3, asked_at = now()
         RETURNING id`,
        [email, passwordHash, browserKey, personId],
      );
      await this.mailLink(transaction, { id, personId, email });
    });
    return browserKey;
  }

  async resend(email: string): Promise<void> {
    await this.database.transaction(async (transaction) => {
      if (await this.remindOwner(transaction, email)) return;
      const signUp = await lockWithPerson(transaction, SignUp, { email });
      if (!signUp) return;
      await transaction.update(SignUp, signUp.id, { askedAt: () => 'now()' });
      await this.mailLink(transaction, signUp);
    });
  }

  async findByToken(token: unknown): Promise<SignUp | null> {
    const link = this.links.verify('sign-up', token);
    return link ? this.database.manager.findOneBy(SignUp, { id: link.id }) : null;
  }

  /** Turns the sign-up into an account, which spends its links. Gives null when another request was first. */
  confirm({ id }: SignUp, passwordHash: string): Promise<Account | null> {
    return this.database.transaction(async (transaction) => {
      const signUp = await lockWithPerson(transaction, SignUp, { id });
      if (!signUp) return null;
      await transaction.delete(SignUp, id);
      await this.outbox.cancelAbout(transaction, id, ['sign-up']);
      await transaction.query(
        'INSERT INTO accounts (id, person_id, email, password_hash) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING',
        [id, signUp.personId, signUp.email, passwordHash],
      );
      return transaction.findOneBy(Account, { id });
    });
  }

  /** Starts a sign-up afresh at its person's new address, so that the link in the old mailbox opens nothing. */
  async move(transaction: EntityManager, from: Person, { id: personId, email }: Person): Promise<void> {
    const signUp = await transaction.findOneBy(SignUp, { personId: from.id });
    if (!signUp) return;
    await this.drop(transaction, from.id);
    if (await transaction.existsBy(Account, { personId })) return;
    const { passwordHash, browserKey } = signUp;
    const moved =
      (await transaction.findOneBy(SignUp, { personId })) ??
      (await transaction.save(SignUp, { personId, email, passwordHash, browserKey }));
    await this.mailLink(transaction, moved);
  }

  /** Erases a person's sign-up, if they have one, and its mail. */
  drop(transaction: EntityManager, personId: string): Promise<void> {
    return this.erase(transaction, 'person_id = $1', personId);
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

  private async mailLink(
    transaction: EntityManager,
    { id, personId, email }: Pick<SignUp, 'id' | 'personId' | 'email'>,
  ): Promise<void> {
    await this.outbox.addOnce(transaction, {
      kind: 'sign-up',
      to: email,
      personId,
      about: { id },
      props: {},
    });
  }

  /** Gives whether the address has an account. Only its owner is told so, by mail. */
  private async remindOwner(transaction: EntityManager, email: string): Promise<boolean> {
    const account = await lockAccount(transaction, { email });
    if (!account) return false;
    await this.outbox.addOnce(transaction, { kind: 'account-exists', ...addressedTo(account), props: {} });
    return true;
  }
}
