import type { TableRow } from '../../../tables/table.js';
import { couldBeCard } from './labeled-parts.js';

/** What a heading suggests. The cells under it, and the other columns, decide. */
export type HeadingHint = (typeof HINTS)[number][0];

/** Tried in this order, so that "PIN code" is a PIN and "Amount redeemed" no value. */
const HINTS = [
  ['pin', /\b(pins?|cvv|cvc|(security|access|scratch) code)\b/],
  ['link', /\b(links?|url)\b/],
  [
    'expiry',
    /\b(exp|expir(es?|y|ation)|(valid|good) (until|till|through|thru|to)|use by|end date|last day)\b/,
  ],
  ['used', /\b(used|redeemed|spent|void(ed)?|cancell?ed|disabled|deactivated|expired)\b/],
  ['status', /\b(status|state|active|enabled)\b/],
  ['balance', /^(?!.*\b(initial|original|starting|opening)\b).*\b(balance|remaining|current value)\b/],
  ['value', /^(?!.*\b(paid|cost|fee|discount)\b).*\b(value|amount|balance|denomination|worth|dollars|usd)\b/],
  ['issued', /\b(created|issued?|purchased?|sold|activat(ed|ion))\b/],
  ['cardNumber', /^(e ?)?(gift ?(card)?|card|voucher|certificate|cert) ?(numbers?|no|num|#)$|^gan$/],
  ['code', /^(e ?)?(gift ?)?(card|voucher|certificate|redemption|claim)? ?codes?$/],
  ['otherNumber', /^(promo|coupon|discount) ?codes?$|^account ?(numbers?|no|num|#)$/],
  [
    'reference',
    /^(e ?)?(gift ?)?(cards?|certificates?)$|^(numbers?|vouchers?|barcode|serial( number| no)?)$/,
  ],
] as const;

/** "Gift_Card-Code:" and "giftCardCode" as "gift card code". */
export const headingWords = (cell: string): string =>
  cell
    .slice(0, 80)
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .trim();

export function hintOf(cell: string): HeadingHint | undefined {
  const words = headingWords(cell);
  if (/\d/.test(words) || words.split(' ').length > 5) return undefined;
  return HINTS.find(([, pattern]) => pattern.test(words))?.[0];
}

export const namesACode = (hint?: HeadingHint): boolean =>
  hint === 'code' || hint === 'cardNumber' || hint === 'otherNumber' || hint === 'reference';

const filled = ({ cells }: TableRow): string[] => cells.filter(Boolean);
const holdsData = (cell: string): boolean => /\d{3}|^\W?\d|:\/\//.test(cell);

/** Whether a row has no data, and names the column that makes a card. */
export const namesColumns = (row: TableRow): boolean =>
  !row.cells.some(holdsData) &&
  row.cells.some((cell) => namesACode(hintOf(cell)) || (hintOf(cell) === 'link' && !cell.includes(':')));

/** The row of headings among a list's first rows, if it has one. */
export function headingsAmong(top: TableRow[]): TableRow | undefined {
  const firstCard = top.findIndex(({ cells }) => cells.some((cell) => holdsData(cell) && couldBeCard(cell)));
  // A title such as "Gift cards" reads as a heading too, so the widest row wins, and then the nearest to the cards.
  const distance = (row: TableRow): number => {
    const rowsAbove = firstCard - top.indexOf(row);
    return rowsAbove > 0 ? rowsAbove : top.length;
  };
  const [named] = top
    .filter(namesColumns)
    .sort((a, b) => filled(b).length - filled(a).length || distance(a) - distance(b));
  const [above, first] = [top[firstCard - 1], top[firstCard]];
  if (named && (filled(named).length > 1 || !above || !first)) return named;
  if (!above || !first || above.cells.some(holdsData)) return named;

  // Headings that we don't know are still a few words above each of the first card's cells.
  const coversFirst = first.cells.every((cell, at) => !cell || above.cells[at]);
  const isShort = filled(above).every((cell) => cell.split(' ').length <= 5 && !/[:!]$/.test(cell));
  const isTable = filled(first).length > 1 && !above.cells.every((cell) => !cell || couldBeCard(cell));
  const words = headingWords(filled(above).join(' '));
  const namesNoCode =
    hintOf(words) === 'pin' ||
    /^(order|invoice|receipt|transaction|phone) (numbers?|no|ids?|#)$|^last (4|four)/.test(words);
  if (coversFirst && isShort && (isTable || namesNoCode)) return above;
  return named && named.line < first.line ? named : undefined;
}
