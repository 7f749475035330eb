import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Settings } from '../../config/settings.js';
import { fingerprint, refuseIfChanged } from '../../web/forms/seen.js';
import { lockAccount, lockProved } from '../account-records.js';
import { Account } from '../account.entity.js';
import { LoginThrottle } from '../login-throttle.service.js';
import { Notices } from '../notices.service.js';
import { Browsers, type RepeatablePost } from '../sessions/browsers.service.js';
import { AuthenticatorKeys } from './authenticator-keys.service.js';
import { isAppCode, stepOf } from './codes.js';
import { recoveryCodesFrom, recoveryDigest } from './recovery-codes.js';

const CODES_CHANGED =
  'Your recovery codes have changed since this page was opened, so no new ones were made.';

interface CodesRequest {
  /**
   * The random id of the page that asks, which is never stored. The codes are derived from it, so a double click
   * or a reload shows the same set again and voids nothing.
   */
  pageId?: string;
}

/** An authenticator app, and the recovery codes that stand in for it. */
@Injectable()
export class SecondFactor {
  constructor(
    private readonly database: DataSource,
    private readonly notices: Notices,
    private readonly throttle: LoginThrottle,
    private readonly browsers: Browsers,
    private readonly keys: AuthenticatorKeys,
    private readonly settings: Settings,
  ) {}

  /** Whether the code is good. If so, it never is again. */
  spend({ id, passwordVersion }: Account, code: string, client: string): Promise<boolean> {
    return this.throttle.check({ at: 'code', of: id, client, accountId: id }, () =>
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
   * Turns the app on, and gives the recovery codes: none if another form has turned one on already.
   * Every session ends, even one whose sign-in is under way, since none of them has passed the new check.
   */
  turnOn(
    proved: Account,
    app: { secret: string; step: number },
    { pageId, post }: CodesRequest & { post?: RepeatablePost },
  ): Promise<{ account: Account; codes: string[] }> {
    const codes = this.codesFor(proved, pageId);
    return this.database.transaction(async (transaction) => {
      const now = await lockAccount(transaction, { id: proved.id });
      if (now?.totpSecret && now.passwordHash === proved.passwordHash) {
        return { account: now, codes: stillValid(now, codes) };
      }
      const account = await lockProved(transaction, proved);
      account.totpSecret = this.keys.encrypt(app.secret);
      account.totpStep = app.step;
      account.passwordVersion += 1;
      await this.browsers.signOutAll(account.id, { transaction });
      await this.browsers.keepForRepeat(transaction, account, post);
      await this.notices.send(transaction, account, 'second-factor-on');
      return { account, codes: await issueCodes(transaction, account, codes) };
    });
  }

  /** The codes that this page was given before, and that still work. */
  issuedTo(proved: Account, { pageId }: CodesRequest): string[] {
    return stillValid(proved, this.codesFor(proved, pageId));
  }

  /** Gives new recovery codes in place of the old, or nothing if no app is on. */
  renewCodes(
    proved: Account,
    { pageId, seen }: CodesRequest & { seen: string },
  ): Promise<string[] | undefined> {
    const codes = this.codesFor(proved, pageId);
    return this.database.transaction(async (transaction) => {
      const account = await lockProved(transaction, proved);
      if (!account.totpSecret) return undefined;
      const issued = stillValid(account, codes);
      if (issued.length > 0) return issued;
      refuseIfChanged(seen, fingerprint(account.recoveryDigests), { text: CODES_CHANGED });
      await this.notices.send(transaction, account, 'recovery-codes-renewed');
      return issueCodes(transaction, account, codes);
    });
  }

  /** Stands for the present set of codes, on the page that offers to replace it. */
  async fingerprintOfCodes(id: string): Promise<string> {
    return fingerprint((await this.database.manager.findOneBy(Account, { id }))?.recoveryDigests);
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

  private codesFor({ id }: Account, pageId: string = randomUUID()): string[] {
    return recoveryCodesFrom(this.settings.secrets[0] ?? '', `${id} ${pageId}`);
  }
}

const stillValid = ({ id, recoveryDigests }: Account, codes: string[]): string[] =>
  codes.filter((code) => recoveryDigests.includes(recoveryDigest(id, code)));

async function issueCodes(transaction: EntityManager, account: Account, codes: string[]): Promise<string[]> {
  account.recoveryDigests = codes.map((code) => recoveryDigest(account.id, code));
  await transaction.save(account);
  return codes;
}
