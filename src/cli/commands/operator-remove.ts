import { DataSource } from 'typeorm';
import { Operators } from '../../auth/operators/operators.service.js';
import type { Environment } from '../../config/environment.js';
import { cleanEmail } from '../../web/forms/email-address.js';
import { openContext } from '../app.js';
import { CommandError } from '../command-error.js';
import { oneOffSettings } from '../command-settings.js';
import { recordCommand } from '../record-command.js';

/** After a restore, this shuts out someone who has left before the site is even started. */
export async function run(env: Environment, [typed, ...more]: string[]): Promise<void> {
  if (!typed || more.length > 0) throw new CommandError('Usage: cart-and-table operator remove EMAIL');
  const email = cleanEmail(typed);
  const app = await openContext(await oneOffSettings(env));
  const operators = await app.get(Operators).list();
  const operator = operators.find((one) => one.email === email);
  if (!operator) throw new CommandError(`"${email}" is not an operator’s address.`);
  if (!operators.some((other) => other !== operator && other.hasPassword))
    throw new CommandError('No other operator can sign in. Add one first, with `operator add`.');

  await app.get(DataSource).transaction(async (transaction) => {
    const removed = await app.get(Operators).remove(transaction, operator.id);
    if (removed)
      await recordCommand(app, transaction, { key: 'operator.removed', personId: removed.personId });
  });
  console.log(`${email} is no longer an operator.`);
}
