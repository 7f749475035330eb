import type { Environment } from '../../config/environment.js';
import { Log } from '../../config/log.js';
import { Settings } from '../../config/settings.js';
import { loadApp, openSite } from '../app.js';
import { requireFreePort } from '../checks.js';
import { settingsFrom } from '../command-settings.js';
import { untilStopped } from '../lifetime.js';
import { startServices } from '../local/services.js';
import { step } from '../terminal.js';

export async function run(env: Environment): Promise<void> {
  // The app takes about as long to load as the services take to start, so the two overlap.
  const [local, { startWorker }] = await Promise.all([startServices(new Settings(env)), loadApp()]);
  // One import at a time: Node 20 can fail to link a module that two imports are loading at once.
  const { Operators } = await import('../../auth/operators/operators.service.js');
  const settings = settingsFrom({ ...env, ...local });
  await requireFreePort(settings);

  if (!settings.production) step('Migrating the database, then starting the site and the mail worker');
  const site = await openSite(settings);
  startWorker(site);

  if (settings.production) new Log(settings).info('The site and the mail worker are running');
  else console.log(addresses(settings, await site.get(Operators).firstOperatorLink()));
  await untilStopped();
}

function addresses({ publicUrl, inboxUrl }: Settings, firstOperatorLink?: string): string {
  const inbox = inboxUrl ? `  Inbox  ${inboxUrl}\n` : '';
  const desk = firstOperatorLink
    ? `${firstOperatorLink}\n         There is no operator yet. This link creates one, and works once.`
    : `${publicUrl}/admin`;
  return `\nReady. Ctrl-C stops everything.\n\n  Site   ${publicUrl}\n${inbox}  Desk   ${desk}\n`;
}
