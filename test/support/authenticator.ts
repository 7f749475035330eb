import { TOTP } from 'otpauth';
import { SecondFactor } from '../../src/auth/second-factor/second-factor.service.js';
import { newSecret } from '../../src/auth/second-factor/codes.js';
import { Passwords } from '../../src/auth/passwords/passwords.service.js';
import type { TestAccount } from './accounts.js';
import type { Site } from './site.js';

/** What an authenticator app shows now, or `steps` half minutes from now. */
export const codeFor = (secret: string, steps = 0) =>
  new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });

/** Gives the account an authenticator app of which no code has been used yet. */
export async function turnOnAuthenticator(site: Site, { id, password }: TestAccount) {
  const secret = newSecret();
  const account = await site.app.get(Passwords).prove(id, password, 'a test');
  const turnedOn = await site.app.get(SecondFactor).turnOn(account, { secret, step: 0 }, {});
  return { secret, recoveryCodes: turnedOn.codes };
}
