import { bech32 } from '@scure/base';
import { deriveKey } from '../cipher.js';
import type { DataKey } from '../data-key.js';

// Backups are kept for years, so every later release must make the same keys.

/** In the form that the `age` program reads. Its public half is never shown, so nobody else can make a file for it. */
const ageKeyFrom = (source: string): string =>
  bech32.encodeFromBytes('AGE-SECRET-KEY-', deriveKey(source, 'backups')).toUpperCase();

export const backupKeysOf = (secrets: readonly string[]): string[] => secrets.map(ageKeyFrom);

/** Opens backups when SESSION_SECRET is lost or has changed. It does not lead back to the data key, nor so to a code. */
export const spareKeyOf = (dataKey: DataKey): string => ageKeyFrom(dataKey.digest('spare-key', ''));

/** Undefined also for a key that was mistyped, which its checksum shows. */
export const spareKeyIn = (text: string): string | undefined =>
  text.match(/AGE-SECRET-KEY-1\w{58}/g)?.find((key) => bech32.decodeUnsafe(key));
