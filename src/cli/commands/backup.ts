import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Environment } from '../../config/environment.js';
import { DataKey } from '../../database/data-key.js';
import { RECORD_BACKUP } from '../../database/restores/backup.entity.js';
import { ClubDatabase } from '../backups/club-database.js';
import { datedName, refuseToOverwrite, writeBackup } from '../backups/dump-file.js';
import { CommandError } from '../command-error.js';
import { oneOffSettings } from '../command-settings.js';
import { step } from '../terminal.js';

const LOCKED = 'no secret in SESSION_SECRET opens the club’s gift card codes';

/** Safe while the club runs: the file holds the database as it was at one instant. */
export async function run(env: Environment, args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { replace: { type: 'boolean', default: false } },
  });
  if (positionals.length > 1) throw new CommandError('Give one file, as in: cart-and-table backup club.dump');
  const file = fileAt(positionals[0] ?? '.');
  if (!existsSync(dirname(file)))
    throw new CommandError(`There is no folder ${dirname(file)}, so no backup was made.`);
  if (!values.replace) refuseToOverwrite(file);

  const settings = await oneOffSettings(env);
  const database = await ClubDatabase.open(settings);
  // An empty database is a sign of a wrong setting, and must not take the place of a good backup.
  if ((await database.contents()) !== 'club')
    throw new CommandError(
      'This database holds no club, so no backup was made. Check DATABASE_URL or DATA_DIR.',
    );

  const { secrets } = settings;
  const wrappedKeys = await database.wrappedKeys();
  const isLocked = wrappedKeys.length > 0 && !DataKey.from(wrappedKeys, secrets).isOpen;
  if (isLocked && existsSync(file))
    throw new CommandError(`${file} was left alone, since ${LOCKED}. Check that setting.`);

  const began = new Date();
  await writeBackup(database, file, { secrets, replace: values.replace });
  if (isLocked) {
    throw new CommandError(
      `${file} was written, but ${LOCKED}. It is a whole backup only with both the present secret and the one that the club last ran under.`,
    );
  }
  await record(database, began);

  const secret = env.SESSION_SECRET?.trim() ? 'SESSION_SECRET' : join(settings.dataDir, 'secrets', 'session');
  console.log(`Saved the club to ${file}, encrypted. Keep a copy on another machine.`);
  console.log(`A restore takes ${secret}. The spare key, which the club mails you, opens all but the codes.`);
}

function fileAt(path: string): string {
  const isFolder = path.endsWith('/') || statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? resolve(path, datedName('club')) : resolve(path);
}

/** The backup stands without this, as when the database is full, or is an earlier version's with no such table. */
async function record(database: ClubDatabase, madeAt: Date): Promise<void> {
  if (!(await database.tables()).includes('backups')) return;
  await database
    .query(RECORD_BACKUP, [madeAt])
    .catch((error: unknown) => step(`The desk will not know of this backup (${String(error)})`));
}
