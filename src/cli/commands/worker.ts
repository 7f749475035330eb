import type { Environment } from '../../config/environment.js';
import { Log } from '../../config/log.js';
import { loadApp, openContext } from '../app.js';
import { settingsFrom, warnOfGeneratedSecret } from '../command-settings.js';
import { untilStopped } from '../lifetime.js';

export async function run(env: Environment): Promise<void> {
  const settings = settingsFrom(env, ['DATABASE_URL', 'REDIS_URL', 'SMTP_URL']);
  const context = await openContext(settings);
  const { startWorker } = await loadApp();
  startWorker(context);
  warnOfGeneratedSecret(env, settings);
  new Log(settings).info('The mail worker is running');
  await untilStopped();
}
