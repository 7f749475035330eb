import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Links } from '../../links/links.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { AddressChanges } from '../../people/address-changes.service.js';
import { lockEveryone } from '../../people/locks.js';
import { People } from '../../people/people.service.js';
import { addressedTo, lockAccount, lockProved } from '../account-records.js';
import { Account } from '../account.entity.js';
import { Passwords } from '../passwords/passwords.service.js';

/** Someone's own change of address, which a link to the new one confirms. */
@Injectable()
export class EmailChanges {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly links: Links,
    private readonly passwords: Passwords,
    private readonly people: People,
    private readonly addressChanges: AddressChanges,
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
          : { kind: 'email-change', ...addressedTo(account), to: email, props: {} },
      );
    });
  }

  /** Voids the link in the new mailbox. Gives false when no change was waiting. */
  cancel(id: string): Promise<boolean> {
    return this.database.transaction(async (transaction) => {
      const account = await lockAccount(transaction, { id });
      if (!account?.pendingEmail) return false;
      await this.passwords.voidLinks(transaction, account);
      return true;
    });
  }

  async findByToken(token: unknown): Promise<{ account: Account; email: string } | undefined> {
    const link = this.links.verify('email-change', token);
    const account =
      link && (await this.database.manager.findOneBy(Account, { id: link.id, linkVersion: link.version }));
    return account?.pendingEmail ? { account, email: account.pendingEmail } : undefined;
  }

  /** Spends the link. Gives false when it was spent already, or the address has come by an account since. */
  confirm({ id, linkVersion }: Account): Promise<boolean> {
    return this.database.transaction(async (transaction) => {
      await lockEveryone(transaction);
      const account = await lockAccount(transaction, { id, linkVersion });
      const email = account?.pendingEmail;
      if (!email) return false;
      // This waits for a sign-up of the same address that is being confirmed right now.
      const holder = await this.people.findOrAdd(transaction, email);
      if (await transaction.existsBy(Account, { personId: holder.id })) return false;
      return (await this.addressChanges.move(transaction, account.personId, email)) !== null;
    });
  }
}
