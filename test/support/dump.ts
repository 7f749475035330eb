import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Site } from './site.js';

const run = promisify(execFile);

/** The whole database as `pg_dump` writes it, in SQL. */
export const dumpOf = async (site: Site) =>
  (await run(process.env.TEST_PG_DUMP ?? '', [site.database.url], { maxBuffer: Infinity })).stdout;

/** Those of the secrets that stand in the dump: as they are, in another letter case, or merely encoded. */
export function secretsIn(dump: string, secrets: string[]) {
  const text = dump.toLowerCase();
  return secrets.filter((secret) =>
    (['utf8', 'hex', 'base64', 'base64url'] as const)
      .map((encoding) => Buffer.from(secret).toString(encoding).replace(/=+$/, ''))
      .some((spelling) => text.includes(spelling.toLowerCase())),
  );
}
