import { pipeline } from 'node:stream/promises';
import pg from 'pg';
import { RESTORED } from '../../../migrations/1798630000000-backups.js';
import { CommandError } from '../command-error.js';
import type { Dump } from './dump-file.js';
import type { PostgresTools } from './postgres-tools.js';

/** Drops all but the schema itself and its extensions, which on a managed Postgres belong to the host. */
const EMPTY_THE_SCHEMA = `DO $$ DECLARE statement text; BEGIN
  FOREACH statement IN ARRAY ARRAY(
    SELECT format('DROP %s IF EXISTS %s CASCADE', object.type, object.identity)
    FROM pg_depend AS member, pg_identify_object(classid, objid, 0) AS object
    WHERE refclassid = 'pg_namespace'::regclass AND refobjid = 'public'::regnamespace AND object.type <> 'extension'
      AND classid <> 'pg_default_acl'::regclass AND NOT EXISTS (
        SELECT FROM pg_depend WHERE classid = member.classid AND objid = member.objid AND deptype IN ('e', 'i')))
  LOOP EXECUTE statement; END LOOP;
END $$`;

const BEFORE = `BEGIN;
SET client_min_messages = error;
SET lock_timeout = '30s';
${EMPTY_THE_SCHEMA};
CREATE EXTENSION IF NOT EXISTS pg_trgm;
`;

const AFTER = `COMMENT ON TABLE public.migrations IS '${RESTORED}';
COMMIT;
`;

/** Tools of Postgres 17 and later set this among their first lines, and an earlier server refuses it. */
const withoutNewerSetting = (start: Buffer): Buffer =>
  Buffer.from(start.toString('latin1').replace('\nSET transaction_timeout = 0;\n', '\n'), 'latin1');

const storeKey = (wrapped: string[]): string =>
  `UPDATE public.data_key SET wrapped = ARRAY[${wrapped.map(pg.escapeLiteral).join()}];\n`;

/** Puts the dump in place of all that the database holds, in one transaction. `wrappedKeys` replace the dump's own. */
export async function loadDump(tools: PostgresTools, dump: Dump, wrappedKeys?: string[]): Promise<void> {
  const psql = tools.start('psql', ['--no-psqlrc', '--no-password', '--quiet', '--set=ON_ERROR_STOP=1']);
  psql.stdout.resume();
  let readFailure: string | undefined;

  async function* script(): AsyncGenerator<string | Buffer> {
    const options = ['--schema=public', '--no-owner', '--no-privileges', '--no-tablespaces', '--file=-'];
    const reader = tools.start('pg_restore', options, await dump());
    yield BEFORE;
    let isFirst = true;
    for await (const chunk of reader.stdout as AsyncIterable<Buffer>) {
      yield isFirst ? withoutNewerSetting(chunk) : chunk;
      isFirst = false;
    }
    // A script that ends without its COMMIT, for whatever reason, is rolled back.
    readFailure = await reader.failure;
    if (readFailure) return;
    if (wrappedKeys) yield storeKey(wrappedKeys);
    yield AFTER;
  }

  const writeFailure = await pipeline(script, psql.stdin).then(() => undefined, String);
  const failure = (await psql.failure) ?? readFailure ?? writeFailure;
  if (failure) throw new CommandError(`The restore failed, and the database is as it was.\n${failure}`);
}
