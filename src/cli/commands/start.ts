import type { Environment } from '../../config/environment.js';
import { Log } from '../../config/log.js';
import { Settings } from '../../config/settings.js';
import { requireFreePort } from '../checks.js';
import { settingsFrom } from '../command-settings.js';
import { untilStopped } from '../lifetime.js';
import { startServices } from '../local/services.js';
import { step } from '../terminal.js';

export async function run(env: Environment): Promise<void> {
  // The app takes about as long to load as the services take to start, so the two overlap.
  const [local, { openSite }, { startWorker }] = await Promise.all([
    startServices(new Settings(env)),
    import('../app.js'),
    import('../../create-app.js'),
  ]);
  const settings = settingsFrom({ ...env, ...local });
  await requireFreePort(settings);

  if (!settings.production) step('Migrating the database, then starting the site and the mail worker');
  startWorker(await openSite(settings));

  if (settings.production) new Log(settings).info('The site and the mail worker are running');
  else console.log(addresses(settings));
  await untilStopped();
}

function addresses({ publicUrl, inboxUrl }: Settings): string {
  const inbox = inboxUrl ? `  Inbox  ${inboxUrl}\n` : '';
  return `\nReady. Ctrl-C stops everything.\n\n  Site   ${publicUrl}\n${inbox}`;
}
