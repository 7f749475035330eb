import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, Like, Not } from 'typeorm';
import { Unavailable } from '../../club/errors.js';
import { Log } from '../../config/log.js';
import { ENCRYPTED_PREFIX } from '../../database/cipher.js';
import { DataKey, DataKeyError } from '../../database/data-key.js';
import { Account } from '../account.entity.js';

const UNREADABLE =
  'A fault on our side keeps us from checking your app’s code. Use one of your recovery codes.';

/** The keys that authenticator apps share with the club, which are stored encrypted with the data key. */
@Injectable()
export class AuthenticatorKeys implements OnModuleInit {
  constructor(
    private readonly database: DataSource,
    private readonly dataKey: DataKey,
    private readonly log: Log,
  ) {}

  /**
   * Encrypts the keys that an earlier release stored as plain text. `migrate` does not: it may run without the
   * site's secret, and while that release, which cannot read them encrypted, is still serving.
   */
  async onModuleInit(): Promise<void> {
    if (!this.dataKey.isOpen) return;
    const { manager } = this.database;
    const accounts = await manager.findBy(Account, { totpSecret: Not(Like(`${ENCRYPTED_PREFIX}%`)) });
    for (const { id, totpSecret } of accounts) {
      if (totpSecret)
        await manager.update(Account, { id, totpSecret }, { totpSecret: this.encrypt(totpSecret) });
    }
  }

  encrypt(key: string): string {
    return this.dataKey.encrypt(key);
  }

  /** When the data key cannot read it, ends the request with an answer that points to the recovery codes. */
  decrypt(stored: string): string {
    try {
      return stored.startsWith(ENCRYPTED_PREFIX) ? this.dataKey.decrypt(stored) : stored;
    } catch (error) {
      if (!(error instanceof DataKeyError)) throw error;
      this.log.error('A sign-in needs the data key', error);
      throw new Unavailable('Use a recovery code', UNREADABLE, { code: UNREADABLE });
    }
  }
}
