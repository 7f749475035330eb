import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { INestApplicationContext } from '@nestjs/common';
import pg from 'pg';
import { DataSource } from 'typeorm';
import { Operators } from '../../auth/operators/operators.service.js';
import { hashPassword } from '../../auth/passwords/hashing.js';
import type { Environment } from '../../config/environment.js';
import { Settings } from '../../config/settings.js';
import { Partners } from '../../partners/partners.service.js';
import { People } from '../../people/people.service.js';
import { openContext } from '../app.js';
import { CommandError } from '../command-error.js';
import { oneOffSettings } from '../command-settings.js';
import { howToTryCounter } from '../demo/counter.js';
import { howToOpenGift } from '../demo/gift.js';
import { addDemoHistory } from '../demo/history.js';
import { demoPartners } from '../demo/partners.js';
import { DEMO_OPERATOR } from '../demo/retire.js';
import { addDemoSubscribers, demoAddresses } from '../demo/subscribers.js';
import { stopAll } from '../lifetime.js';
import { LOOPBACK, stablePort } from '../local/ports.js';
import { runningServices } from '../local/services.js';
import { run as start } from './start.js';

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
  if (!(await hasOwnRecords(app))) return fill(app);
  if (env.DATABASE_URL?.trim()) {
    throw new CommandError(
      'This database has real records, and `demo` never mixes with those. Name an empty one, or unset DATABASE_URL.',
    );
  }
  await stopAll();
  await startSeparateClub(join(settings.dataDir, 'demo'));
}

/** A demo that has been retired counts too, as it has nothing left to show. */
async function hasOwnRecords(app: INestApplicationContext): Promise<boolean> {
  const others = app.get(People).matching('').andWhere('row.email <> ALL(:demoAddresses)', { demoAddresses });
  const partners = await app.get(Partners).all(app.get(DataSource).manager);
  const isLiveDemo = ({ name, published }: (typeof partners)[number]): boolean =>
    published && demoPartners.some((partner) => partner.name === name);
  return (await others.getExists()) || !partners.every(isLiveDemo);
}

/** It takes none of the real club's settings, so it reaches neither its mail server nor its Stripe. */
async function startSeparateClub(dataDir: string): Promise<void> {
  console.log(`Your club has records of its own, so the demo is a separate club, in ${dataDir}.`);
  const isRunning = runningServices(dataDir) !== undefined;
  const port = isRunning ? '' : String(await stablePort(dataDir, 'site'));
  // Cookies ignore the port. At `localhost`, signing in here would sign the owner out of the real club.
  const env = { DATA_DIR: dataDir, PORT: port, PUBLIC_URL: port && `http://${LOOPBACK}:${port}` };
  await fill(await openContext(await oneOffSettings(env)));
  await stopAll();
  if (!isRunning) await start(env);
}

/** A second run adds no records, and gives a new password and a new link to the counter. */
async function fill(app: INestApplicationContext): Promise<void> {
  await addDemoSubscribers(app);
  await addDemoHistory(app);
  const password = randomBytes(12).toString('base64url');
  const passwordHash = await hashPassword(password);
  await app
    .get(DataSource)
    .transaction((transaction) => app.get(Operators).add(transaction, DEMO_OPERATOR, passwordHash));

  const { publicUrl } = app.get(Settings);
  console.log(
    [
      'The demo has applications, a waitlist, partners, members and half a year of books. All are fictional, and no mail was sent.\n',
      `  Desk      ${publicUrl}/admin`,
      `  Books     ${publicUrl}/admin/books`,
      `  Wallet    ${publicUrl}/account/cards`,
      `  Email     ${DEMO_OPERATOR}`,
      `  Password  ${password}\n`,
      ...(await howToTryCounter(app)),
      ...(await howToOpenGift(app)),
    ].join('\n'),
  );
}
