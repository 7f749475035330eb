import { createHash, createHmac } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import { club } from '../../club/club.js';

const STEP_MS = 30_000;
const RECOVERY_CODES = 10;

/** 160 bits, in base32. */
export const newSecret = (): string => new Secret({ size: 20 }).base32;
export const isSecret = (text: string): boolean => /^[A-Z2-7]{32}$/.test(text);

/** What an authenticator app reads from the QR code. */
export const setupUrl = (secret: string, email: string): string =>
  new TOTP({ issuer: club.name, label: email, secret }).toString();

/** Apps show a code in groups, and people copy it that way. */
export const cleanCode = (typed: string): string => typed.replace(/[\s\p{Dash}\p{Cf}]/gu, '').toUpperCase();

export const isAppCode = (code: string): boolean => /^\d{6}$/.test(code);

/** The step that a code belongs to, if it is the present one or, for a clock that is off, its neighbor. */
export function stepOf(secret: string, code: string): number | undefined {
  if (!isAppCode(code)) return undefined;
  const timestamp = Date.now();
  const offset = new TOTP({ secret }).validate({ token: code, timestamp, window: 1 });
  return offset === null ? undefined : Math.floor(timestamp / STEP_MS) + offset;
}

export const inGroups = (text: string, separator: string): string =>
  text.replace(/.{4}(?=.)/g, `$&${separator}`);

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
