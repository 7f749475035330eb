import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { DataSource } from 'typeorm';
import { Operators } from '../../auth/operators/operators.service.js';
import { hashPassword } from '../../auth/passwords/hashing.js';
import type { Environment } from '../../config/environment.js';
import { openContext } from '../app.js';
import { CommandError } from '../command-error.js';
import { oneOffSettings } from '../command-settings.js';
import { replaceDemoRecords } from '../demo/replace-records.js';
import { addDemoShipments } from '../demo/shipments.js';

const OPERATOR = 'demo-operator@example.com';

export async function run(env: Environment): Promise<void> {
  if (env.NODE_ENV?.trim() === 'production') {
    throw new CommandError(
      '`demo` adds fictional records and an operator, so it does not run in production.',
    );
  }
  const settings = await oneOffSettings(env);
  const { host } = new pg.Client(settings.databaseUrl);
  if (!/^(localhost$|127\.\d+\.\d+\.\d+$|\[?::1\]?$|\/)/.test(host)) {
    throw new CommandError(`\`demo\` fills only a database on this machine, and DATABASE_URL names ${host}.`);
  }

  const app = await openContext(settings);
  const added = await app.get(DataSource).transaction((transaction) => replaceDemoRecords(app, transaction));
  const members = await app
    .get(DataSource)
    .transaction((transaction) => addDemoShipments(app, transaction, OPERATOR));
  const password = randomBytes(12).toString('base64url');
  await app.get(Operators).add(OPERATOR, await hashPassword(password));

  console.log(
    [
      `Added ${added}.`,
      `There are also ${members}. All are fictional, and no mail was sent.\n`,
      `  Desk      ${settings.publicUrl}/admin`,
      `  Wallet    ${settings.publicUrl}/account/cards`,
      `  Email     ${OPERATOR}`,
      `  Password  ${password}\n`,
    ].join('\n'),
  );
}
