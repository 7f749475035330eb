import { readDate } from '../../../tables/dates.js';

export const LONGEST_CODE = 100;

/**
 * What stands where a code should. A `word` has only letters, so it may be a code or a name. `parts` have spaces
 * between them, and may be several codes. `text` is surely no code.
 */
export type CodeKind = 'code' | 'word' | 'parts' | 'phone' | 'masked' | 'text';

const CODE_CHARACTERS = /^[\p{L}\p{N}#][\p{L}\p{N}\p{Dash} _.+=/#*]*$/u;
const MASKED = /^[\w -]{0,20}([*•●#]{3}|…|\.{3})[\w *•●#.…-]{0,30}$|^[\d -]{0,12}(x[ -]?){4}[x\d -]{0,30}$/i;
const CODE_AND_PIN = /^[\w-]{8,40}[/:]\d{3,8}$/;
const PHONE = /^(1[-. ])?[2-9]\d\d[-. ]\d{3}[-. ]\d{4}$/;
const NEVER_A_CODE = [
  /^((sub|grand )?totals?|count|qty|quantity|sum)([ :].*)?$|^(thanks|thank you|cheers|regards)$/i,
  /^\d{1,6}\.\d\d?$|^\d+ (usd|cards?|codes?)$|\.(com|org|net|co|us|pdf|csv|xlsx|png|jpg)$/i,
];
const PROSE_WORD = /^(\p{L}\p{Ll}{2,}\.?|to|or|of|is|at|on|in|x|VOID|VOIDED|USED|REDEEMED|EXPIRED)$/u;

export const isLink = (cell: string): boolean => /^(https?:\/\/|www\.)\S+$/i.test(cell);

export const isHomePage = (link: string): boolean => !/[^/]\/[^/]|\?/.test(link);

export const isMasked = (cell: string): boolean => MASKED.test(cell);

export const looksLikeDate = (cell: string): boolean =>
  /\D/.test(cell) && !!(readDate(cell, 'month-first') ?? readDate(cell, 'day-first'));

export function kindOf(text: string): CodeKind {
  if (isMasked(text)) return 'masked';
  if (CODE_AND_PIN.test(text)) return 'parts';
  if (!CODE_CHARACTERS.test(text)) return 'text';
  const parts = text.split(' ');
  if (parts.some(({ length }) => length > LONGEST_CODE)) return 'text';
  if (NEVER_A_CODE.some((pattern) => pattern.test(text)) || looksLikeDate(text)) return 'text';
  if (parts.length > 1 && parts.some((part) => PROSE_WORD.test(part))) return 'text';
  if (PHONE.test(text)) return 'phone';
  if (!/\d/.test(text) && !/^[A-Z]+(-[A-Z]+)+$/.test(text))
    return text.length > LONGEST_CODE ? 'text' : 'word';
  return parts.length === 1 || isInGroups(parts) ? 'code' : 'parts';
}

/** `6035 7100 0000 1001` is one code, set in groups for reading. `1001 1002 1003` may well be three. */
function isInGroups(parts: string[]): boolean {
  const stems = new Set(parts.map((part) => part.slice(0, -2)));
  const countsUp = stems.size === 1 && !stems.has('') && new Set(parts).size === parts.length;
  // No card's number has 20 digits, so the last group may be a PIN.
  if (/^\d{20}/.test(parts.join(''))) return false;
  return parts.length <= 6 && parts.every(({ length }) => length <= 5) && !countsUp;
}

/** Codes from one system have one outline: `AB-1001` and `C7-K2M4` are both `xx-xxxx`. */
export const outlineOf = (code: string): string => code.replace(/[\p{L}\p{N}]/gu, 'x');

/** Whether more than half of the cells pass. */
export const mostly = (cells: string[], test: (cell: string) => unknown): boolean =>
  cells.filter((cell) => test(cell)).length * 2 > cells.length;

export const usualLength = (cells: string[]): number =>
  cells.map(({ length }) => length).sort((a, b) => a - b)[cells.length >> 1] ?? 0;
