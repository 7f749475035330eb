import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { onStop } from '../../src/cli/lifetime.js';
import { pidFileOf } from '../../src/cli/local/daemon.js';
import { readPidFile } from '../../src/cli/local/pid-file.js';
import { freePort, LOOPBACK } from '../../src/cli/local/ports.js';
import { findPostgres, startPostgres } from '../../src/cli/local/postgres.js';
import { packageRoot } from '../../src/config/package-root.js';
import type { Child } from '../support/child.js';
import { scratchFolder, startEmptyRedis } from '../support/services.js';
import { SmtpSink } from '../support/smtp-sink.js';
import { until } from '../support/until.js';
import { Fleet } from './fleet.js';
import { FreezingProxy } from './freezing-proxy.js';

export const OPERATOR = 'operator@example.com';

export interface Stack {
  sites: string[];
  webs: Fleet;
  workers: Fleet;
  sink: SmtpSink;
  sql: <Row extends object>(text: string, values?: unknown[]) => Promise<Row[]>;
  /** Runs `cart-and-table` with these words to its end, in the stack's own folder. */
  command: (...words: string[]) => Promise<unknown>;
  /** Ends Postgres with no checkpoint, and resolves once it has recovered from its log. */
  crashPostgres: () => Promise<void>;
  /** Kills Redis, and starts an empty one once `meanwhile` is over. */
  replaceRedis: (meanwhile: Promise<unknown>) => Promise<void>;
  /** Silences every connection to Redis for good. New ones work once `meanwhile` is over and the workers have noticed. */
  freezeRedis: (meanwhile: Promise<unknown>) => Promise<void>;
  /** How many mails wait in the outbox. */
  waiting: () => Promise<number>;
  /** What each process that ended by itself had last printed. */
  deaths: () => string[];
}

/** Two web processes, two workers, and their three services, until the command ends. All four get `settings`. */
export async function startStack(settings: Record<string, string> = {}): Promise<Stack> {
  const folder = scratchFolder('drill');
  const [redisPort, ...ports] = await Promise.all([freePort(), freePort(), freePort()]);
  const { DATABASE_URL } = await startPostgres(folder, await findPostgres(folder), ['fsync=on']);
  const postgresPid = (): number | undefined => readPidFile(pidFileOf(folder, 'postgres'))?.pid;
  let postgres = postgresPid();
  let redis: Child = await startEmptyRedis(folder, redisPort);
  const redisProxy = await FreezingProxy.start(redisPort);
  const sink = await SmtpSink.start();

  const shared = {
    DATABASE_URL,
    REDIS_URL: `redis://${LOOPBACK}:${redisProxy.port}`,
    SESSION_SECRET: randomBytes(32).toString('hex'),
    OPERATOR_EMAIL: OPERATOR,
    MAIL_TIMEOUT_SECONDS: '5',
    RATE_LIMITS: 'off',
    ANONYMOUS_MAIL_PER_HOUR: '1000000000',
    ...settings,
  };
  const webs = new Fleet('web', folder, (slot) => ({ ...shared, PORT: String(ports[slot]) }));
  const workers = new Fleet('worker', folder, (_, name) => ({
    ...shared,
    SMTP_URL: `${sink.url}?name=${name}`,
  }));
  await Promise.all([webs.ready(), workers.ready()]);

  // A crash of Postgres ends the idle connections, and the pool opens new ones.
  const pool = new pg.Pool({ connectionString: DATABASE_URL }).on('error', () => undefined);
  onStop(() => pool.end());
  const sql = async <Row extends object>(text: string, values: unknown[] = []): Promise<Row[]> =>
    (await pool.query<Row>(text, values)).rows;

  return {
    sites: ports.map((port) => `http://${LOOPBACK}:${port}`),
    webs,
    workers,
    sink,
    sql,
    command: (...words) =>
      promisify(execFile)(process.execPath, [join(packageRoot, 'dist/src/main.js'), ...words], {
        cwd: folder,
        // It looks for Postgres's own programs where the drill did.
        env: { PATH: process.env.PATH, HOME: process.env.HOME, ...shared },
      }),
    async crashPostgres() {
      if (!postgres) throw new Error('Postgres has no pid');
      process.kill(postgres, 'SIGQUIT');
      // `startPostgres` starts it again by itself, two seconds after it has ended.
      const isBack = async (): Promise<boolean> =>
        postgresPid() !== postgres && (await sql('SELECT').then(Boolean, () => false));
      await until('Postgres to come back', isBack, { everyMs: 100 });
      postgres = postgresPid();
    },
    async replaceRedis(meanwhile) {
      await Promise.all([redis.stop('SIGKILL'), meanwhile]);
      redis = await startEmptyRedis(folder, redisPort);
    },
    async freezeRedis(meanwhile) {
      redisProxy.freeze();
      const noticed = `SELECT FROM mail_workers WHERE NOT reaches_redis AND seen_at > now() - interval '5 seconds'`;
      await meanwhile;
      await until('a worker to miss Redis', async () => (await sql(noticed)).length > 0, { everyMs: 250 });
      redisProxy.thaw();
    },
    waiting: async () => (await sql(`SELECT FROM outbox WHERE state = 'waiting'`)).length,
    deaths: () => [
      ...[redis, ...webs.all.values(), ...workers.all.values()]
        .filter(({ diedUnbidden }) => diedUnbidden)
        .map(({ name, output }) => `${name} died:\n${output.slice(-2000)}`),
      ...(postgresPid() === postgres ? [] : ['Postgres died.']),
    ],
  };
}
