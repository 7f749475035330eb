import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, openSync, renameSync, rmSync } from 'node:fs';
import { devNull } from 'node:os';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { migrations } from '../../../migrations/index.js';
import { backupKeysOf } from '../../database/restores/backup-keys.js';
import { CommandError } from '../command-error.js';
import { onStop } from '../lifetime.js';
import type { ClubDatabase } from './club-database.js';
import { decrypt, encrypt } from './encryption.js';
import type { PostgresTools } from './postgres-tools.js';

/** Gives what `pg_dump` wrote, from the start at each call. */
export type Dump = () => Promise<Readable>;

export interface DumpFacts {
  /** Which program made it: this version or an earlier one, a later one, or another altogether. */
  madeBy: 'known' | 'newer' | 'stranger';
  /** The data key, once for each secret that opened it then. The earliest release had none. */
  wrappedKeys: string[];
}

/** A name that sorts by age, as "club-2027-01-15T160000Z.dump". */
export const datedName = (prefix: string): string =>
  `${prefix}-${new Date().toISOString().replace(/:|\.\d+/g, '')}.dump`;

export function refuseToOverwrite(file: string): void {
  if (existsSync(file))
    throw new CommandError(`${file} is already there, and was left alone. Add --replace to write over it.`);
}

/** Dumps the database to an encrypted file, which has its name only once it has been read back whole. */
export async function writeBackup(
  database: ClubDatabase,
  file: string,
  { secrets, replace }: { secrets: readonly string[]; replace: boolean },
): Promise<void> {
  const spareKey = await database.spareKey(secrets);
  const keys = [...backupKeysOf(secrets), ...(spareKey ? [spareKey] : [])];
  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  const output = createWriteStream(draft, { fd: openSync(draft, 'wx', 0o600), flush: true });
  onStop(() => rmSync(draft, { force: true }));

  const failed = 'No backup was made.';
  const { stdout, failure } = database.tools.start('pg_dump', ['--format=custom', '--no-password']);
  const complaint = await pipeline(await encrypt(stdout, keys), output).then(() => failure, String);
  if (complaint) throw new CommandError(`${failed}\n${complaint}`);
  await readDump(database.tools, () => decrypt(draft, keys), failed);
  if (!replace) refuseToOverwrite(file);
  renameSync(draft, file);
}

/** Reads the dump to its end, so one that was cut short or damaged is refused. It needs no database. */
export async function readDump(tools: PostgresTools, dump: Dump, whenFailed: string): Promise<DumpFacts> {
  await tools.run('pg_restore', [`--file=${devNull}`], await dump(), whenFailed);
  const tables = ['--data-only', '--schema=public', '--table=migrations', '--table=data_key', '--file=-'];
  const rows = await tools.run('pg_restore', tables, await dump(), whenFailed);

  const known = migrations.map(({ name }) => name);
  const ran = [...rows.matchAll(/^\d+\t\d+\t(\w+)$/gm)].map(([, name = '']) => name);
  const isOurs = ran.some((name) => name === known[0]);
  return {
    madeBy: !isOurs ? 'stranger' : ran.every((name) => known.includes(name)) ? 'known' : 'newer',
    wrappedKeys: /^1\t\{(.+)\}$/m.exec(rows)?.[1]?.split(',') ?? [],
  };
}
