// A backup is an age file (age-encryption.org/v1). Each 64 KB is authenticated before it is given out, and the last
// piece is marked as the last, so no changed byte reaches Postgres and a file that was cut short is noticed.
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import { Decrypter, Encrypter, identityToRecipient } from 'age-encryption';

const SIGNATURE = 'age-encryption.org/v1';

/** Any one of the keys opens the result. */
export async function encrypt(plain: Readable, keys: string[]): Promise<Readable> {
  const encrypter = new Encrypter();
  for (const key of keys) encrypter.addRecipient(await identityToRecipient(key));
  return fromWeb(await encrypter.encrypt(toWeb(plain)));
}

export async function decrypt(file: string, keys: string[]): Promise<Readable> {
  const decrypter = new Decrypter();
  for (const key of keys) decrypter.addIdentity(key);
  return fromWeb(await decrypter.decrypt(toWeb(createReadStream(file))));
}

export const isEncrypted = async (file: string): Promise<boolean> =>
  (await text(createReadStream(file, { end: SIGNATURE.length - 1 }))) === SIGNATURE;

/** Reads the file to its end. `locked`: none of the keys is one of its own. */
export async function examine(file: string, keys: string[]): Promise<'whole' | 'locked' | 'damaged'> {
  try {
    await finished((await decrypt(file, keys)).resume());
    return 'whole';
  } catch (error) {
    return String(error).includes('no identity matched') ? 'locked' : 'damaged';
  }
}

// Node and the browser each declare their own types for these same streams.
const toWeb = (stream: Readable): ReadableStream<Uint8Array> =>
  Readable.toWeb(stream) as ReadableStream<Uint8Array>;
const fromWeb = (stream: ReadableStream<Uint8Array>): Readable =>
  Readable.fromWeb(stream as Parameters<typeof Readable.fromWeb>[0]);
