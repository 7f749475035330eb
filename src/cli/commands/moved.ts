import { DataSource } from 'typeorm';
import type { Environment } from '../../config/environment.js';
import { Hold, HoldError } from '../../database/restores/hold.service.js';
import { openContext } from '../app.js';
import { CommandError } from '../command-error.js';
import { oneOffSettings } from '../command-settings.js';
import { recordCommand } from '../record-command.js';

/** The desk's button for a planned move. */
export async function run(env: Environment): Promise<void> {
  const app = await openContext(await oneOffSettings(env));
  const released = await app
    .get(DataSource)
    .transaction(async (transaction) => {
      if (!(await app.get(Hold).releaseAfterMove(transaction))) return false;
      await recordCommand(app, transaction, { key: 'restore.move-confirmed' });
      return true;
    })
    .catch((error: unknown) => {
      throw error instanceof HoldError ? new CommandError(error.message) : error;
    });
  console.log(
    released ? 'The hold has ended, and the club goes on.' : 'The club is not on hold, so nothing changed.',
  );
}
