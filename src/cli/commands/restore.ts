import { accessSync, constants, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Environment } from '../../config/environment.js';
import type { Settings } from '../../config/settings.js';
import { DATA_KEY_FAULT, DATA_KEY_REMEDY, DataKey } from '../../database/data-key.js';
import { migrate } from '../../database/migrate.js';
import { RECORD_RESTORED_BACKUP } from '../../database/restores/backup.entity.js';
import { ClubDatabase } from '../backups/club-database.js';
import { datedName, readDump, writeBackup, type DumpFacts } from '../backups/dump-file.js';
import { examine } from '../backups/encryption.js';
import { loadDump } from '../backups/load-dump.js';
import { openBackup, refusal } from '../backups/open-backup.js';
import { CommandError } from '../command-error.js';
import { oneOffSettings } from '../command-settings.js';
import { step } from '../terminal.js';

export async function run(env: Environment, args: string[]): Promise<void> {
  const flag = { type: 'boolean', default: false } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      replace: flag,
      'without-copy': flag,
      'without-secret': flag,
      'spare-key': { type: 'string' },
      plain: flag,
    },
  });
  const [path] = positionals;
  if (!path || positionals.length > 1)
    throw new CommandError('Give one file, as in: cart-and-table restore club.dump');
  const file = resolve(path);
  accessSync(file, constants.R_OK);
  if (!statSync(file).isFile()) throw refusal(`${file} is not a file.`);

  const settings = await oneOffSettings(env);
  const database = await ClubDatabase.open(settings);
  const { secrets } = settings;
  const [ownSpareKey, spareKeyFile] = [await database.spareKey(secrets), values['spare-key']];
  const dump = await openBackup(file, { secrets, ownSpareKey, spareKeyFile, plain: values.plain });
  const facts = await readDump(database.tools, dump, `Nothing was changed. ${file} is not a whole backup.`);
  refuseUnlessKnown(facts);

  // The club's own spare key opens a backup only if both have the same data key. The club then lends its copy of
  // that key, so that a backup from before a change of secret loses no code.
  const isSameKey = ownSpareKey !== undefined && (await examine(file, [ownSpareKey])) === 'whole';
  const lentKeys = isSameKey ? await database.wrappedKeys() : undefined;
  const wrappedKeys = lentKeys ?? facts.wrappedKeys;
  const isLocked = wrappedKeys.length > 0 && !DataKey.from(wrappedKeys, secrets).isOpen;
  if (isLocked && !values['without-secret'] && !spareKeyFile) throw codesLocked(settings);

  const contents = await database.contents();
  if (contents === 'foreign')
    throw refusal('This database holds tables that are not a club’s. Check DATABASE_URL.');
  if (contents === 'club' && !values.replace)
    throw refusal('This database holds a club. To put the backup in its place, add --replace.');
  await requireStopped(database);
  if (contents === 'club' && !values['without-copy']) {
    await keepCopy(database, join(dirname(file), datedName('replaced')), secrets);
    await requireStopped(database);
  }

  step('Restoring');
  await loadDump(database.tools, dump, lentKeys);
  await migrate(settings.databaseUrl).catch((error: unknown) => {
    throw new CommandError(
      `The backup is in the database, but \`migrate\` has yet to succeed: ${String(error)}`,
    );
  });
  await database.query(RECORD_RESTORED_BACKUP);
  await database.query('ANALYZE'); // A dump holds no statistics, and lists are slow without them.
  console.log(`Restored ${file}. The club starts on hold, and the desk’s overview says what to check.`);
  console.log('After a planned move, with nothing done since the backup, run `cart-and-table moved`.');
  if (isLocked) console.log(`${DATA_KEY_FAULT} ${DATA_KEY_REMEDY}`);
}

function refuseUnlessKnown({ madeBy }: DumpFacts): void {
  if (madeBy === 'stranger') throw refusal('This file is a dump of some other database.');
  if (madeBy === 'newer')
    throw refusal('A newer version made this backup. Install that one, or a later one.');
}

function codesLocked(settings: Settings): CommandError {
  return refusal(
    `No secret in SESSION_SECRET opens this backup’s gift card codes. Add the one that it was made under, as SESSION_SECRET=new,old. A local run keeps its own in ${join(settings.dataDir, 'secrets', 'session')}.\n` +
      'If that secret is lost for good, add --without-secret, and then run `cart-and-table data-key replace`.',
  );
}

/** What a running club took in during the restore would be in neither the backup nor the copy. */
async function requireStopped(database: ClubDatabase): Promise<void> {
  if (await database.isInUse()) throw refusal('The club is running. Stop its site and its workers first.');
}

async function keepCopy(database: ClubDatabase, copy: string, secrets: string[]): Promise<void> {
  await writeBackup(database, copy, { secrets, replace: false }).catch((error: unknown) => {
    throw refusal(
      `The club that is there could not be saved first. To give it up for good, add --without-copy.\n${(error as Error).message}`,
    );
  });
  step(`Saved the club that was there to ${copy}`);
}
