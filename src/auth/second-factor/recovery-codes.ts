import { createHash, createHmac } from 'node:crypto';
import { Secret } from 'otpauth';
import { cleanCode, inGroups } from './codes.js';

const RECOVERY_CODES = 10;

/** The same key and seed give the same codes. Nobody can work them out without both. */
export const recoveryCodesFrom = (key: string, seed: string): string[] =>
  Array.from({ length: RECOVERY_CODES }, (_, index) => {
    const hex = createHmac('sha256', key).update(`recovery code ${index} ${seed}`).digest('hex');
    return inGroups(Secret.fromHex(hex.slice(0, 20)).base32, '-');
  });

/** Base32 has no 0, 1 or 8, so one of those is a letter misread from paper. */
const asBase32 = (code: string): string =>
  code.replaceAll('0', 'O').replaceAll('1', 'I').replaceAll('8', 'B');

/** A code is 80 unguessable bits, so a fast hash is enough. */
export const recoveryDigest = (accountId: string, code: string): string =>
  createHash('sha256')
    .update(`${accountId} ${asBase32(cleanCode(code))}`)
    .digest('base64url');
