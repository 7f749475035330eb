import type { Environment } from '../config/environment.js';
import { Log } from '../config/log.js';
import { Settings } from '../config/settings.js';
import { storedSecret } from './local/files.js';
import { borrowPostgres, runningServices } from './local/services.js';

/** The settings, with a generated secret from DATA_DIR if none is set. Production has to set one. */
export function settingsFrom(env: Environment, required: string[] = []): Settings {
  const given = new Settings(env, required);
  if (given.secrets.length > 0) return given;
  return new Settings({ ...env, SESSION_SECRET: storedSecret(given.dataDir, 'session') });
}

/**
 * The settings for a command that does one job and ends. What is not given comes from a running `start`.
 * With none running, the local Postgres runs until the command ends, and `redisUrl` and `smtpUrl` may be empty.
 */
export async function oneOffSettings(env: Environment): Promise<Settings> {
  const given = new Settings(env);
  if (given.production) return given;
  const local = given.databaseUrl ? runningServices(given.dataDir) : await borrowPostgres(given.dataDir);
  const unset = Object.entries(local ?? {}).filter(([name]) => !env[name]?.trim());
  return settingsFrom({ ...env, ...Object.fromEntries(unset) });
}

/** For `web` and `worker`, which may run on different machines, where each would generate a secret of its own. */
export function warnOfGeneratedSecret(env: Environment, settings: Settings): void {
  if (env.SESSION_SECRET?.trim()) return;
  new Log(settings).warn(
    'SESSION_SECRET is not set, so links in mails work only if web and worker share DATA_DIR',
  );
}
