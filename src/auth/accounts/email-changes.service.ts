import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { isDuplicateIn } from '../../database/failure.js';
import { Links } from '../../links/links.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { addressedTo, linkSubjectOf, lockAccount, lockProved } from '../account-records.js';
import { Account } from '../account.entity.js';
import { Passwords } from '../passwords/passwords.service.js';
import { SignUps } from '../sign-up/sign-ups.service.js';

@Injectable()
export class EmailChanges {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly links: Links,
    private readonly passwords: Passwords,
    private readonly signUps: SignUps,
  ) {}

  /** The member sees the same whether or not the address is taken. Only the mail to it differs. */
  ask(proved: Account, email: string): Promise<void> {
    return this.database.transaction(async (transaction) => {
      const account = await lockProved(transaction, proved);
      if (account.pendingEmail !== email) {
        // A link that went to another address must not confirm this one.
        await this.passwords.voidLinks(transaction, account);
        await transaction.update(Account, account.id, { pendingEmail: email });
        await this.outbox.add(transaction, {
          kind: 'email-change-asked',
          ...addressedTo(account),
          props: { email },
        });
      }
      const owner = await transaction.findOneBy(Account, { email });
      await this.outbox.addOnce(
        transaction,
        owner
          ? { kind: 'email-taken', ...addressedTo(owner), props: {} }
          : { kind: 'email-change', to: email, about: linkSubjectOf(account), props: {} },
      );
    });
  }

  async findByToken(token: unknown): Promise<{ account: Account; email: string } | undefined> {
    const link = this.links.verify('email-change', token);
    const account =
      link && (await this.database.manager.findOneBy(Account, { id: link.id, linkVersion: link.version }));
    return account?.pendingEmail ? { account, email: account.pendingEmail } : undefined;
  }

  /** Spends the link. Gives false when it was spent already, or the address has been taken since. */
  confirm(
    { id, linkVersion }: Account,
    alongside: (transaction: EntityManager, from: string, to: string) => Promise<unknown>,
  ): Promise<boolean> {
    const changed = this.database.transaction(async (transaction) => {
      const account = await lockAccount(transaction, { id, linkVersion });
      const email = account?.pendingEmail;
      if (!email) return false;
      // First, since it waits for a confirmation of the same address that is under way.
      await this.signUps.drop(transaction, email);
      if (await transaction.existsBy(Account, { email })) return false;
      await alongside(transaction, account.email, email);
      await this.outbox.add(transaction, {
        kind: 'email-changed',
        ...addressedTo(account),
        props: { email },
      });
      account.email = email;
      await this.passwords.voidLinks(transaction, account);
      return true;
    });
    return changed.catch((error: unknown) => {
      if (isDuplicateIn('accounts_email', error)) return false; // Taken at this very moment.
      throw error;
    });
  }
}
