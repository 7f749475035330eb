import { DataSource } from 'typeorm';
import { Accounts } from '../../auth/accounts/accounts.service.js';
import { Operators } from '../../auth/operators/operators.service.js';
import type { Environment } from '../../config/environment.js';
import { cleanEmail } from '../../web/forms/email-address.js';
import { openContext } from '../app.js';
import { CommandError } from '../command-error.js';
import { oneOffSettings } from '../command-settings.js';
import { recordCommand } from '../record-command.js';

/** The last way back in, for an operator with no phone, no recovery code and no colleague at the desk. */
export async function run(env: Environment, [typed, ...more]: string[]): Promise<void> {
  if (!typed || more.length > 0) throw new CommandError('Usage: cart-and-table operator remove-app EMAIL');
  const email = cleanEmail(typed);
  const app = await openContext(await oneOffSettings(env));
  const operator = (await app.get(Operators).list()).find((one) => one.email === email);
  if (!operator) throw new CommandError(`"${email}" is not an operator’s address.`);

  const removed = await app.get(DataSource).transaction(async (transaction) => {
    if (!(await app.get(Accounts).removeSecondFactor(transaction, operator.id))) return false;
    await recordCommand(app, transaction, {
      key: 'account.second-factor-removed',
      personId: operator.personId,
    });
    return true;
  });
  console.log(
    removed
      ? `${email} can sign in with their password, and then set up a new authenticator app.`
      : `${email} has no authenticator app, so nothing changed.`,
  );
}
