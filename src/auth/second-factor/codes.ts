import { Secret, TOTP } from 'otpauth';

const STEP_MS = 30_000;

/** 160 bits, in base32. */
export const newSecret = (): string => new Secret({ size: 20 }).base32;
export const isSecret = (text: string): boolean => /^[A-Z2-7]{32}$/.test(text);

/** What an authenticator app reads from the QR code. */
export const setupUrl = (secret: string, email: string, clubName: string): string =>
  new TOTP({ issuer: clubName, label: email, secret }).toString();

/** Apps show a code in groups, and people copy it that way. */
export const cleanCode = (typed: string): string =>
  typed.replace(/[\s\p{Dash}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '').toUpperCase();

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
