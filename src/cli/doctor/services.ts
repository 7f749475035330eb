import { Redis } from 'ioredis';
import { DataSource, MigrationExecutor } from 'typeorm';
import type { Settings } from '../../config/settings.js';
import { connectionOptions } from '../../database/connection.js';
import { DATA_KEY_FAULT, DATA_KEY_REMEDY, DataKey } from '../../database/data-key.js';
import { isPostgresFull, isRedisFull, whenFull } from '../../database/storage.js';
import { channelsOf, type Channel } from '../../mail/push-back/channel.js';
import { Smtp } from '../../mail/smtp.service.js';
import { fault, note, ok, type Diagnosis } from './diagnosis.js';
import { examineRestore } from './restore.js';

const OLDEST_POSTGRES = 13;

const unchecked = (name: string): Diagnosis[] => [
  note(`There is no ${name} to check. Outside production, \`start\` runs that service itself.`),
];

function reasonOf(error: unknown): string {
  const { message, code = '' } = error as NodeJS.ErrnoException;
  return message || code;
}

/** Changes nothing: it only reads which migrations have run. */
export async function examinePostgres({ databaseUrl, secrets, publicUrl }: Settings): Promise<Diagnosis[]> {
  if (!databaseUrl) return unchecked('DATABASE_URL');
  const database = new DataSource(connectionOptions(databaseUrl));
  try {
    await database.initialize();
    const [{ server_version: version }] =
      await database.query<[{ server_version: string }]>('SHOW server_version');
    const ran = (await new MigrationExecutor(database).getExecutedMigrations()).map(({ name }) => name);
    const known = database.migrations.map(({ constructor }) => constructor.name);
    return [
      parseInt(version) >= OLDEST_POSTGRES
        ? ok(`Postgres ${version} answers.`)
        : fault(`Postgres ${version} is too old.`, `Upgrade it to ${OLDEST_POSTGRES} or later.`),
      diagnoseMigrations(ran, known),
      ...((await isPostgresFull(database)) ? [fault(whenFull.postgres.fault, whenFull.postgres.remedy)] : []),
      ...(await examineRestore(database, publicUrl)),
      ...(await examineDataKey(database, secrets)),
    ];
  } catch (error) {
    return [
      fault(
        `Postgres: ${reasonOf(error)}`,
        'Check that it is running, and the host, login and database in DATABASE_URL.',
      ),
    ];
  } finally {
    if (database.isInitialized) await database.destroy();
  }
}

function diagnoseMigrations(ran: string[], known: string[]): Diagnosis {
  if (ran.some((name) => !known.includes(name))) {
    return fault(
      'A newer version of the product has migrated this database.',
      'Install that version, or a later one.',
    );
  }
  const pending = known.length - ran.length;
  return pending > 0
    ? fault(`${pending} of ${known.length} migrations have not run.`, 'Run `cart-and-table migrate`.')
    : ok('Every migration has run.');
}

async function examineDataKey(database: DataSource, secrets: string[]): Promise<Diagnosis[]> {
  if (secrets.length === 0) return []; // A fault in the settings left no secret to try.
  const [{ migrated }] = await database.query<[{ migrated: boolean }]>(
    `SELECT to_regclass('data_key') IS NOT NULL AS migrated`,
  );
  const opens = migrated ? await DataKey.check(database, secrets) : undefined;
  if (opens === undefined) return [];
  return [opens ? ok('SESSION_SECRET opens the data key.') : fault(DATA_KEY_FAULT, DATA_KEY_REMEDY)];
}

export async function examineRedis({ redisUrl }: Settings): Promise<Diagnosis[]> {
  if (!redisUrl) return unchecked('REDIS_URL');
  const redis = new Redis(redisUrl, { lazyConnect: true, retryStrategy: () => null, commandTimeout: 5000 });
  // The event has the cause, where the rejected command says only that the connection closed.
  let cause: unknown;
  redis.on('error', (error) => (cause ??= error));
  try {
    // INFO, because hosted servers often forbid CONFIG.
    const info = await redis.info();
    const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1] ?? 'unknown';
    return [
      ok(`Redis ${/^redis_version:(\S+)/m.exec(info)?.[1] ?? ''} answers.`),
      ...((await isRedisFull(redisUrl)) ? [fault(whenFull.redis.fault, whenFull.redis.remedy)] : []),
      policy === 'noeviction'
        ? ok('Redis evicts nothing.')
        : fault(
            `Redis’s eviction policy is ${policy}, which can corrupt the queue.`,
            'Set `maxmemory-policy noeviction` in its configuration.',
          ),
    ];
  } catch (error) {
    return [
      fault(
        `Redis: ${reasonOf(cause ?? error)}`,
        'Check that it is running, and the host and password in REDIS_URL.',
      ),
    ];
  } finally {
    redis.disconnect();
  }
}

export async function examineSmtp(settings: Settings): Promise<Diagnosis[]> {
  if (!settings.smtpUrl) return unchecked('SMTP_URL');
  const smtp = new Smtp(settings);
  const examine = async (channel: Channel): Promise<Diagnosis> => {
    const [what, setting] =
      channel.name === 'letters' ? ['SMTP for letters', 'LETTERS_SMTP_URL'] : ['SMTP', 'SMTP_URL'];
    const failure = await smtp.check(channel);
    if (!failure) {
      const login = new URL(channel.url).username ? ' and takes the login' : '';
      return ok(`The SMTP server${channel.name === 'letters' ? ' for letters' : ''} answers${login}.`);
    }
    return fault(
      `${what}: ${failure.answer.trim()}`,
      `Check ${setting}: smtps:// for port 465, smtp:// for 587, and any of @ : / # % in the login percent-encoded.`,
    );
  };
  return Promise.all(channelsOf(settings).map(examine)).finally(() => smtp.close());
}
