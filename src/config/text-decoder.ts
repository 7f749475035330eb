import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/**
 * For any file that people save: UTF-8, UTF-16 with its byte order mark, or Windows-1252. Libraries that guess
 * from letter frequencies either read “Peña” as Cyrillic or take half a second for each megabyte.
 */
export const decoderFor = (bytes: Uint8Array): InstanceType<typeof TextDecoder> =>
  new TextDecoder(getBOMEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252'));
