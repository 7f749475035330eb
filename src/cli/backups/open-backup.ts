import { createReadStream, readFileSync } from 'node:fs';
import { decoderFor } from '../../config/text-decoder.js';
import { backupKeysOf, spareKeyIn } from '../../database/restores/backup-keys.js';
import { CommandError } from '../command-error.js';
import type { Dump } from './dump-file.js';
import { decrypt, examine, isEncrypted } from './encryption.js';

export const refusal = (reason: string): CommandError => new CommandError(`Nothing was changed. ${reason}`);

interface Means {
  secrets: readonly string[];
  /** The spare key of the club that is in the database now. */
  ownSpareKey: string | undefined;
  spareKeyFile: string | undefined;
  /** The owner vouches for a file that Postgres's own `pg_dump` made. */
  plain: boolean;
}

/** The dump inside a file, once all of that file is known to be as the club wrote it. */
export async function openBackup(file: string, means: Means): Promise<Dump> {
  if (!(await isEncrypted(file))) {
    if (means.plain) return () => Promise.resolve(createReadStream(file));
    throw refusal(
      `${file} was not made by \`cart-and-table backup\`, so nothing shows that it is unchanged, and a restore runs the commands in it. If it is a pg_dump of your own, add --plain.`,
    );
  }

  const { secrets, ownSpareKey, spareKeyFile } = means;
  const keys = backupKeysOf(secrets);
  if (ownSpareKey) keys.push(ownSpareKey);
  if (spareKeyFile) keys.push(readSpareKey(spareKeyFile));
  const state = await examine(file, keys);
  if (state === 'whole') return () => decrypt(file, keys);
  if (state === 'damaged')
    throw refusal(`${file} is not a whole backup: it was changed or cut short after it was made.`);
  if (spareKeyFile)
    throw refusal(`The key in ${spareKeyFile} does not open this backup. Look for another mail with one.`);
  throw refusal(
    'No secret in SESSION_SECRET opens this backup. Add the one that it was made under, as SESSION_SECRET=new,old. A local run keeps its own in DATA_DIR/secrets/session.\n' +
      'If that secret is lost for good, find the mail to OPERATOR_EMAIL about the spare key, save its file, and add --spare-key spare-key.txt.',
  );
}

function readSpareKey(file: string): string {
  const bytes = readFileSync(file);
  const key = spareKeyIn(decoderFor(bytes).decode(bytes));
  if (!key) throw refusal(`${file} holds no spare key. Save it again from the mail.`);
  return key;
}
