import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { lockAccount, lockProved } from '../account-records.js';
import type { Account } from '../account.entity.js';
import { LoginThrottle } from '../login-throttle.service.js';
import { Notices } from '../notices.service.js';
import { Browsers } from '../sessions/browsers.service.js';
import { AuthenticatorKeys } from './authenticator-keys.service.js';
import { isAppCode, newRecoveryCodes, recoveryDigest, stepOf } from './codes.js';

/** An authenticator app, and the recovery codes that stand in for it. */
@Injectable()
export class SecondFactor {
  constructor(
    private readonly database: DataSource,
    private readonly notices: Notices,
    private readonly throttle: LoginThrottle,
    private readonly browsers: Browsers,
    private readonly keys: AuthenticatorKeys,
  ) {}

  /** Whether the code is good. If so, it never is again. */
  spend({ id, passwordVersion }: Account, code: string, client: string): Promise<boolean> {
    return this.throttle.check({ at: 'code', of: id, client }, () =>
      this.database.transaction(async (transaction) => {
        const account = await lockAccount(transaction, { id, passwordVersion });
        if (!account?.totpSecret) return false;
        // A recovery code needs no key, so it works while the data key is locked.
        const step = isAppCode(code) ? (stepOf(this.keys.decrypt(account.totpSecret), code) ?? 0) : 0;
        const recovery = account.recoveryDigests.indexOf(recoveryDigest(id, code));
        if (step > account.totpStep) {
          account.totpStep = step;
        } else if (recovery >= 0) {
          account.recoveryDigests.splice(recovery, 1);
          await this.notices.send(transaction, account, 'recovery-code-used');
        } else {
          return false;
        }
        await transaction.save(account);
        return true;
      }),
    );
  }

  /**
   * Gives nothing if an app is on already. `step` is that of the code which showed that the app works.
   * Every session ends, even one whose sign-in is under way, since none of them has passed the new check.
   */
  turnOn(
    proved: Account,
    app: { secret: string; step: number },
  ): Promise<{ account: Account; codes: string[] } | undefined> {
    return this.database.transaction(async (transaction) => {
      const account = await lockProved(transaction, proved);
      if (account.totpSecret) return undefined;
      account.totpSecret = this.keys.encrypt(app.secret);
      account.totpStep = app.step;
      account.passwordVersion += 1;
      await this.browsers.signOutAll(account.id, { transaction });
      await this.notices.send(transaction, account, 'second-factor-on');
      return { account, codes: await issueCodes(transaction, account) };
    });
  }

  /** Gives new recovery codes in place of the old, or nothing if no app is on. */
  renewCodes(proved: Account): Promise<string[] | undefined> {
    return this.database.transaction(async (transaction) => {
      const account = await lockProved(transaction, proved);
      if (!account.totpSecret) return undefined;
      await this.notices.send(transaction, account, 'recovery-codes-renewed');
      return issueCodes(transaction, account);
    });
  }

  turnOff(proved: Account): Promise<void> {
    return this.database.transaction(async (transaction) => {
      await this.remove(transaction, await lockProved(transaction, proved));
    });
  }

  /** Takes the second factor off a locked account. */
  async remove(transaction: EntityManager, account: Account): Promise<void> {
    if (!account.totpSecret) return;
    await transaction.save(Object.assign(account, { totpSecret: null, totpStep: 0, recoveryDigests: [] }));
    await this.notices.send(transaction, account, 'second-factor-off');
  }
}

async function issueCodes(transaction: EntityManager, account: Account): Promise<string[]> {
  const codes = newRecoveryCodes();
  account.recoveryDigests = codes.map((code) => recoveryDigest(account.id, code));
  await transaction.save(account);
  return codes;
}
