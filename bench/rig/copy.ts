import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findPostgres } from '../../src/cli/local/postgres.js';
import type { Site } from './site.js';

/** These tables, to their files or from them, in one transaction. */
export async function copy(site: Site, tables: string[], direction: 'TO' | 'FROM'): Promise<void> {
  const commands = tables.map(
    (table) => `--command=\\copy ${table} ${direction} '${join(site.folder, table)}.copy'`,
  );
  const options = [
    '--no-psqlrc',
    '--single-transaction',
    '--set=ON_ERROR_STOP=1',
    `--dbname=${site.settings.DATABASE_URL ?? ''}`,
  ];
  await promisify(execFile)(join(await findPostgres(site.folder), 'psql'), [...options, ...commands]);
}
