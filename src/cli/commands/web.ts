import type { Environment } from '../../config/environment.js';
import { Log } from '../../config/log.js';
import { openSite } from '../app.js';
import { requireFreePort } from '../checks.js';
import { settingsFrom, warnOfGeneratedSecret } from '../command-settings.js';
import { untilStopped } from '../lifetime.js';

export async function run(env: Environment): Promise<void> {
  const settings = settingsFrom(env, ['DATABASE_URL', 'REDIS_URL']);
  await requireFreePort(settings);
  await openSite(settings);
  warnOfGeneratedSecret(env, settings);
  new Log(settings).info(`The site is running at ${settings.publicUrl}`);
  await untilStopped();
}
