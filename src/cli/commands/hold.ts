import { portlandTime } from '../../club/times.js';
import type { Environment } from '../../config/environment.js';
import { RestoreWatch } from '../../database/restores/restore-watch.service.js';
import { openContext } from '../app.js';
import { oneOffSettings } from '../command-settings.js';
import { recordCommand } from '../record-command.js';

/** For a whole machine that was put back from a snapshot, which nothing on it can tell from a power cut. */
export async function run(env: Environment): Promise<void> {
  const settings = await oneOffSettings(env);
  const app = await openContext(settings);
  const dataFrom = await app
    .get(RestoreWatch)
    .holdByHand((transaction) => recordCommand(app, transaction, { key: 'restore.hold-begun' }));
  console.log(
    `The club is on hold, with data from ${portlandTime(dataFrom)}. Go on at ${settings.publicUrl}/admin/restore.`,
  );
}
