import { domainToASCII, domainToUnicode } from 'node:url';
import { isEmail } from 'class-validator';
import { cleanLine } from '../../club/text.js';

const FULL_WIDTH = /[\uFF01-\uFF5E]/g;
export const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
const CURLY_APOSTROPHE = /(?<=\p{L})[‘’ʼ](?=\p{L})/gu;

/** Beyond ASCII, an address holds only letters, their marks and digits, and in a domain the two joiners. */
const NOT_IN_ADDRESSES = /[^\p{ASCII}\p{L}\p{M}\p{Nd}\p{Join_Control}]/u;

/** What mail programs and documents put around an address. The first group is the address. */
const WRAPPERS = [
  /^[^<>@]*<([^<>]*)>$/,
  /^<([^<>]*)$/,
  /^([^<>]*)>$/,
  /^["'“„‘«](.*)["'“”’»]$/,
  /^mailto:(.*)$/i,
];

/**
 * An address in lower case, with its domain in one spelling. A domain has many that reach the same mailbox, such
 * as Punycode, and each would otherwise be another person with a fresh allowance of mail.
 */
export const canonicalEmail = (typed: string): string =>
  cleanLine(typed, { keepBrackets: true })
    .toLowerCase()
    // A symbol is left for the check to refuse: IDNA would turn `.com™` into another domain, `.comtm`.
    .replace(/(?<=@)[a-z\d.\P{ASCII}-]{1,255}$/u, (domain) =>
      /[\p{S}\p{No}]/u.test(domain) ? domain : domainToUnicode(domain) || domain,
    );

/**
 * Whether lower case would make another mailbox of it. `İ` turns into `i` with a second dot, which may be there
 * already, and a few more capitals, such as the Kelvin sign, turn into a different capital's small letter.
 */
export const hasDoubtfulCase = (text: string): boolean =>
  /i\u0307/i.test(text) ||
  (text.match(/\p{Changes_When_Lowercased}/gu) ?? []).some(
    (capital) => capital.toLowerCase().toUpperCase() !== capital,
  );

/** The address that was meant, where that is certain. Anything doubtful is left for `isEmailAddress` to refuse. */
export function cleanEmail(typed: string): string {
  const line = cleanLine(typed, { keepBrackets: true }).replace(FULL_WIDTH, (character) =>
    character.normalize('NFKC'),
  );
  const unwrapped = WRAPPERS.reduce((text, wrapper) => wrapper.exec(text)?.[1]?.trim() ?? text, line);
  if (hasDoubtfulCase(unwrapped)) return unwrapped;
  const parts = unwrapped.normalize('NFC').replace(CURLY_APOSTROPHE, "'").split('@');
  return canonicalEmail(parts.map(withoutInvisible).join('@'));
}

/** In Latin text they are debris from copying. In Persian, say, a joiner is part of the spelling. */
function withoutInvisible(text: string): string {
  const visible = text.replace(INVISIBLE, '');
  return /^[\p{ASCII}\p{Script=Latin}]*$/u.test(visible) ? visible : text;
}

/** Quoted local parts are refused: they may hold commas and spaces, and no real person has one. */
export function hasEmailSyntax(text: string): boolean {
  const [local = ''] = text.split('@');
  return (
    !/[\s"]/.test(text) &&
    local === local.replace(INVISIBLE, '') &&
    local === local.normalize('NFKC') &&
    !hasDoubtfulCase(text) &&
    !NOT_IN_ADDRESSES.test(text) &&
    isEmail(text, { ignore_max_length: true })
  );
}

/** RFC 5321's limits, in bytes as they are sent: 64 before the @, 63 in a domain's label, and 254 in all. */
export function fitsSmtp(address: string): boolean {
  const [local = '', unicodeDomain = ''] = address.split('@');
  const domain = domainToASCII(unicodeDomain);
  return (
    Buffer.byteLength(local) <= 64 &&
    domain.split('.').every((label) => label.length > 0 && label.length <= 63) &&
    Buffer.byteLength(`${local}@${domain}`) <= 254
  );
}

/** Whether text that `cleanEmail` has cleaned is one address that mail can be sent to. */
export const isEmailAddress = (text: string): boolean => hasEmailSyntax(text) && fitsSmtp(text);
