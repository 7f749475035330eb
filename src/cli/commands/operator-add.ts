import { text } from 'node:stream/consumers';
import { DataSource } from 'typeorm';
import { Operators } from '../../auth/operators/operators.service.js';
import { hashPassword } from '../../auth/passwords/hashing.js';
import { PasswordRules } from '../../auth/passwords/password-rules.service.js';
import { lifetime, linkPurposes } from '../../club/link-purposes.js';
import type { Environment } from '../../config/environment.js';
import { cleanEmail, isEmailAddress } from '../../web/forms/fields.js';
import { openContext } from '../app.js';
import { CommandError } from '../command-error.js';
import { oneOffSettings } from '../command-settings.js';
import { recordCommand } from '../record-command.js';

const FROM_STDIN = '--password-stdin';

export async function run(env: Environment, args: string[]): Promise<void> {
  const email = emailIn(args.filter((arg) => arg !== FROM_STDIN));
  const password = args.includes(FROM_STDIN) ? await readPassword() : undefined;
  const settings = await oneOffSettings(env);
  const fault = password !== undefined && (await new PasswordRules(settings).faultOf(password, 'operator'));
  if (fault) throw new CommandError(fault);

  const passwordHash = password && (await hashPassword(password));
  const app = await openContext(settings);
  const link = await app.get(DataSource).transaction(async (transaction) => {
    const { account, link } = await app.get(Operators).add(transaction, email, passwordHash);
    await recordCommand(app, transaction, {
      key: 'operator.added',
      subjectId: account.id,
      personId: account.personId,
    });
    return link;
  });
  const lasts = lifetime(linkPurposes['operator-invitation']);
  console.log(
    password
      ? `${email} is an operator, and can sign in at ${settings.publicUrl}/admin`
      : `${email} is an operator. This link sets their password, once, within ${lasts}:\n${link}`,
  );
}

function emailIn([typed, ...more]: string[]): string {
  if (!typed || typed.startsWith('--') || more.length > 0) {
    throw new CommandError(`Usage: cart-and-table operator add EMAIL [${FROM_STDIN}]`);
  }
  const email = cleanEmail(typed);
  if (isEmailAddress(email)) return email;
  throw new CommandError(`"${email}" is not an email address.`);
}

/** Only the line break that `echo` or a file adds is dropped. Spaces are part of a password. */
async function readPassword(): Promise<string> {
  if (process.stdin.isTTY)
    throw new CommandError(`${FROM_STDIN} reads from a pipe or a file, not the keyboard.`);
  return (await text(process.stdin)).replace(/\r?\n$/, '');
}
