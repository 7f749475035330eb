import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Invalid, SignedOut } from '../../club/errors.js';
import { Links } from '../../links/links.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { addressedTo, lockAccount, lockProved } from '../account-records.js';
import { Account } from '../account.entity.js';
import { LoginThrottle } from '../login-throttle.service.js';
import { Notices } from '../notices.service.js';
import { Browsers, type RepeatablePost } from '../sessions/browsers.service.js';
import { passwordMatches } from './hashing.js';

const WRONG = 'That is not your current password.';

/** Proving, changing and resetting the password of an account that exists. */
@Injectable()
export class Passwords {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly notices: Notices,
    private readonly links: Links,
    private readonly browsers: Browsers,
    private readonly throttle: LoginThrottle,
  ) {}

  /** Gives the account if this is its password, and otherwise ends the request. Sensitive changes start here. */
  async prove(id: string, password: string, client: string): Promise<Account> {
    const account = await this.database.manager.findOneBy(Account, { id });
    if (!account) throw new SignedOut();
    const right = await this.throttle.check({ at: 'own-password', of: id, client, accountId: id }, () =>
      passwordMatches(account.passwordHash, password),
    );
    if (!right) throw new Invalid({ password: WRONG }, 'Wrong password');
    return account;
  }

  change(proved: Account, passwordHash: string, post?: RepeatablePost): Promise<Account> {
    return this.database.transaction(async (transaction) => {
      const account = await lockProved(transaction, proved);
      await this.replace(transaction, account, passwordHash);
      await this.browsers.keepForRepeat(transaction, account, post);
      await this.notices.send(transaction, account, 'password-changed');
      return account;
    });
  }

  /** Gives whether the address has an account. */
  mailResetLink(email: string): Promise<boolean> {
    return this.database.transaction(async (transaction) => {
      const account = await lockAccount(transaction, { email });
      if (!account) return false;
      await this.outbox.addOnce(transaction, { kind: 'password-reset', ...addressedTo(account), props: {} });
      return true;
    });
  }

  /** The account whose password this link may set, while the link still works. */
  async findByToken(token: unknown): Promise<Account | null> {
    const link =
      this.links.verify('password-reset', token) ?? this.links.verify('operator-invitation', token);
    return link ? this.database.manager.findOneBy(Account, { id: link.id, linkVersion: link.version }) : null;
  }

  /** Spends the link that led to this account. Gives null when another request was first. */
  async reset({ id, linkVersion }: Account, passwordHash: string, client: string): Promise<Account | null> {
    const reset = await this.database.transaction(async (transaction) => {
      const account = await lockAccount(transaction, { id, linkVersion });
      if (!account) return null;
      if (account.passwordHash) await this.notices.send(transaction, account, 'password-changed');
      await this.replace(transaction, account, passwordHash);
      return account;
    });
    if (!reset) return null;
    await this.throttle.forget({ at: 'password', of: reset.email, client });
    await this.throttle.forget({ at: 'own-password', of: id, client });
    return reset;
  }

  /** Saves a locked account with a new password, or none, and voids all that the old one had opened. */
  async replace(transaction: EntityManager, account: Account, passwordHash: string | null): Promise<void> {
    account.passwordHash = passwordHash;
    account.passwordVersion += 1;
    await this.voidLinks(transaction, account);
    await this.browsers.signOutAll(account.id, { transaction });
  }

  /** Saves a locked account, and makes sure that no link mailed so far works or is still to leave. */
  async voidLinks(transaction: EntityManager, account: Account): Promise<void> {
    account.linkVersion += 1;
    account.pendingEmail = null;
    await transaction.save(account);
    await this.outbox.cancelAbout(transaction, account.id, [
      'password-reset',
      'operator-invitation',
      'email-change',
    ]);
  }
}
