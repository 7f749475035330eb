import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, openSync, renameSync, rmSync } from 'node:fs';
import { devNull } from 'node:os';
import { migrations } from '../../../migrations/index.js';
import { CommandError } from '../command-error.js';
import { onStop } from '../lifetime.js';
import type { PostgresTools } from './postgres-tools.js';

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

/** Dumps the database to a file that only its owner can read, and that has its name only once it is whole. */
export async function writeDump(tools: PostgresTools, file: string, replace: boolean): Promise<DumpFacts> {
  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  closeSync(openSync(draft, 'wx', 0o600));
  onStop(() => rmSync(draft, { force: true }));

  const failed = 'No backup was made.';
  await tools.run('pg_dump', ['--format=custom', '--no-password', `--file=${draft}`], failed);
  const facts = await readDump(tools, draft, failed);
  if (!replace) refuseToOverwrite(file);
  renameSync(draft, file);
  return facts;
}

/** Reads the file to its end, so one that was cut short or damaged is refused. It needs no database. */
export async function readDump(tools: PostgresTools, file: string, whenFailed: string): Promise<DumpFacts> {
  await tools.run('pg_restore', [`--file=${devNull}`, file], whenFailed);
  const rowsOf = (table: string): Promise<string> =>
    tools.run(
      'pg_restore',
      ['--data-only', '--schema=public', `--table=${table}`, '--file=-', file],
      whenFailed,
    );

  const known = migrations.map(({ name }) => name);
  const ran = [...(await rowsOf('migrations')).matchAll(/^\d+\t\d+\t(\w+)$/gm)].map(([, name = '']) => name);
  const isOurs = ran.some((name) => name === known[0]);
  return {
    madeBy: !isOurs ? 'stranger' : ran.every((name) => known.includes(name)) ? 'known' : 'newer',
    wrappedKeys: /^1\t\{(.+)\}$/m.exec(await rowsOf('data_key'))?.[1]?.split(',') ?? [],
  };
}
