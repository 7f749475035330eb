import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '../../config/settings.js';
import { requireFreePort } from '../checks.js';
import { CommandError } from '../command-error.js';
import { stopOrphans } from './daemon.js';
import { lockHolder, publishUrls, tryLock, type Holder } from './data-dir-lock.js';
import { startInbox } from './inbox.js';
import { retryingPorts } from './ports.js';
import { findPostgres, startPostgres } from './postgres.js';
import { findRedis, startRedis } from './redis.js';

/** The local services' URLs, by the name of their setting. */
type LocalEnv = Record<string, string>;

/** Runs each service that has no URL, until the command ends. In production all three have one. */
export async function startServices(settings: Settings): Promise<LocalEnv> {
  const { dataDir, databaseUrl, redisUrl, smtpUrl, publicUrl } = settings;
  if (databaseUrl && redisUrl && smtpUrl) return {};
  const postgres = databaseUrl ? undefined : await findPostgres(dataDir);
  const redis = redisUrl ? undefined : await findRedis();

  // A run that is shutting down gets a moment to finish.
  const holder = await waitForLock(dataDir, ({ urls }, waited) => urls !== undefined && waited > 2000);
  if (holder) throw inUse(dataDir, holder, 'Stop that first, or set another DATA_DIR.');
  await requireFreePort(settings);
  await stopOrphans(dataDir);

  const started = await Promise.all([
    smtpUrl ? {} : retryingPorts(() => startInbox(dataDir)),
    redis ? retryingPorts(() => startRedis(dataDir, redis)) : {},
    postgres ? retryingPorts(() => startPostgres(dataDir, postgres)) : {},
  ]);
  const env = Object.assign({}, ...started) as LocalEnv;
  publishUrls(dataDir, { ...env, PUBLIC_URL: publicUrl });
  return env;
}

export const runningServices = (dataDir: string): LocalEnv | undefined => lockHolder(dataDir)?.urls;

/** The services of a running `start`, or else the local Postgres alone, run until the command ends. */
export async function borrowPostgres(dataDir: string): Promise<LocalEnv> {
  const holder = await waitForLock(dataDir, ({ urls }) => urls !== undefined);
  if (holder?.urls?.DATABASE_URL) return holder.urls;
  if (holder) throw inUse(dataDir, holder, 'Set DATABASE_URL to the database that it uses.');
  const programs = await findPostgres(dataDir);
  await stopOrphans(dataDir);
  return retryingPorts(() => startPostgres(dataDir, programs));
}

/** Waits up to a minute for DATA_DIR, as when a one-off command has it. Gives the holder if it stops waiting. */
async function waitForLock(
  dataDir: string,
  givesUp: (holder: Holder, waited: number) => boolean,
): Promise<Holder | undefined> {
  const began = Date.now();
  for (;;) {
    const holder = tryLock(dataDir);
    const waited = Date.now() - began;
    if (!holder || givesUp(holder, waited) || waited > 60_000) return holder;
    await sleep(50 + Math.random() * 100); // Jitter, so that two processes do not keep colliding.
  }
}

const inUse = (dataDir: string, { pid }: Holder, advice: string): CommandError =>
  new CommandError(`Another copy (process ${pid}) is already running on ${dataDir}. ${advice}`);
