import { centsIn } from '../../../club/money.js';
import { LEAVE_OUT } from '../../../club/table-preview.js';
import { valueKey } from '../../../tables/answers.js';
import type { ColumnReading, Reading } from '../../../tables/questions.js';
import type { TableRow } from '../../../tables/table.js';
import { looksLikeDate, isHomePage, kindOf, mostly, usualLength } from './code-shapes.js';
import { hintOf, namesACode, type HeadingHint } from './headings.js';
import { couldBeCard, EXTRAS, labeledPartsOf } from './labeled-parts.js';
import { readLastDay } from './last-day.js';
import { isYesOrNo, plainStatus } from './statuses.js';

/** What a column of a partner's list can be, with its words at the desk. */
export const cardFields = {
  code: 'The code',
  pin: 'The PIN',
  value: 'What it is worth now',
  expiry: 'The last day',
  link: 'A link to the card',
  status: 'Whether it is still good',
  used: 'Filled in once it is used',
  more: 'Another card’s code',
};

export type CardField = keyof typeof cardFields;

type CardReading = Reading<CardField | typeof LEAVE_OUT>;

interface Column {
  heading: string;
  hint?: HeadingHint;
  /** Its filled cells in the first rows that hold a card. */
  cells: string[];
}

const SAMPLE_ROWS = 200;

/** How much a cell speaks for its column as the cards' own. A signature's phone number or website hardly does. */
function weightOf(cell: string): number {
  if (!couldBeCard(cell)) return 0;
  const { code, link = '' } = labeledPartsOf(cell);
  return (code ? kindOf(code) === 'phone' : isHomePage(link)) ? 1 : cell.length;
}

/** The rows that look like cards. A greeting with a comma in it must not make a column. */
export function cardRowsAmong(rows: TableRow[], headings: string[]): TableRow[] {
  if (headings.filter(Boolean).length > 1) return rows;
  const weights: number[] = [];
  for (const { cells } of rows.slice(0, SAMPLE_ROWS))
    cells.forEach((cell, at) => (weights[at] = (weights[at] ?? 0) + weightOf(cell)));
  const most = Math.max(0, ...weights);
  if (most === 0) return rows;
  const anchor = weights.indexOf(most);
  return rows.filter(({ cells }) => couldBeCard(cells[anchor] ?? ''));
}

/** What each column seems to be. One that could be a code, a PIN, a value or a status is never dropped unasked. */
export function proposeCardColumns(
  rows: TableRow[],
  headings: string[],
  today: string,
): ColumnReading<CardField>[] {
  const filled = headings.map((): string[] => []);
  for (const { cells } of rows) {
    cells.forEach((cell, at) => {
      const sample = (filled[at] ??= []);
      if (cell && sample.length < SAMPLE_ROWS) sample.push(cell);
    });
  }
  const columns = filled.map((cells, at): Column => {
    const heading = headings[at] ?? '';
    return { heading, hint: hintOf(heading), cells };
  });
  const used = columns.filter(({ cells }) => cells.length > 0);
  const code = codeColumnAmong(used);
  return columns.map((column) => {
    const { heading, cells } = column;
    if (cells.length === 0) return { heading, cells, proposal: LEAVE_OUT };
    if (column === code) return { heading, cells, proposal: 'code' };
    const isAfterCode = !code || columns.indexOf(code) < columns.indexOf(column);
    const reading = heading ? byHeading(column, used, code) : byCells(column, isAfterCode, code, today);
    return { heading, cells, doubt: doubtAbout(column), ...reading };
  });
}

const codesIn = ({ cells }: Column): string[] => cells.map((cell) => labeledPartsOf(cell).code);
const lengthOf = (column: Column): number => usualLength(codesIn(column));
const allDiffer = ({ cells }: Column): boolean => new Set(cells).size * 2 > cells.length;
const holdsLinks = ({ cells }: Column): boolean => mostly(cells, (cell) => labelOf(cell) === 'link');
const holdsPins = (column: Column): boolean =>
  mostly(column.cells, (cell) => /^(\d{3,8}|(?=.*\d)[A-Z\d]{4})$/i.test(cell)) && allDiffer(column);
const holdsAmounts = ({ cells }: Column): boolean => mostly(cells, (cell) => centsIn(cell) !== undefined);
const countsRows = ({ cells }: Column): boolean =>
  cells.every((cell, at) => cell.replace(/^#|[.)]$/g, '') === String(at + 1));

/** The one thing that a cell such as `PIN 4821` or `$25` says of itself. */
function labelOf(cell: string): (typeof EXTRAS)[number] | undefined {
  const parts = labeledPartsOf(cell);
  return parts.code ? undefined : EXTRAS.find((extra) => parts[extra]);
}

/** Undefined when no column is clearly the one, as with a long "Card number" beside a long "Code". */
function codeColumnAmong(columns: Column[]): Column | undefined {
  const candidates = columns.filter((column) => !holdsLinks(column));
  const only = (some: Column[]): Column | undefined => (some.length === 1 ? some[0] : undefined);
  const named = (hint: HeadingHint): Column | undefined =>
    only(candidates.filter((column) => column.hint === hint && !countsRows(column)));
  const [number, code] = [named('cardNumber'), named('code')];
  if (number && code) {
    if (lengthOf(number) >= 10 && holdsPins(code)) return number;
    return lengthOf(number) <= 4 && lengthOf(code) >= 6 ? code : undefined;
  }
  const chosen = number ?? code ?? only(candidates.filter(({ hint }) => namesACode(hint)));
  if (chosen) {
    const isSwapped = columns.some((other) => other.hint === 'pin' && lengthOf(other) >= 12);
    return isSwapped && holdsPins(chosen) ? undefined : chosen;
  }
  if (columns.some(({ heading }) => heading)) return undefined;
  if (columns.length === 1) return candidates[0];

  const [longest, next] = candidates
    .filter((column) => mostly(column.cells, couldBeCard) && !countsRows(column))
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  if (!longest || (columns.some(holdsLinks) && holdsPins(longest))) return undefined;
  return !next || (lengthOf(longest) > lengthOf(next) && lengthOf(next) <= 8) ? longest : undefined;
}

function byHeading(column: Column, all: Column[], code?: Column): CardReading {
  const { hint, cells } = column;
  const keys = cells.map(valueKey);
  if (holdsLinks(column)) {
    // A receipt's link, or the partner's own dashboard, is not for members.
    const isForMembers = !/receipt|admin|dashboard|invoice|order|edit|image|logo/i.test(column.heading);
    return isForMembers && (hint === 'link' || !code) ? { proposal: 'link' } : {};
  }
  if (mostly(keys, plainStatus)) return { proposal: 'status' };
  switch (hint) {
    case 'pin':
      return lengthOf(column) < 12 || code ? { proposal: 'pin' } : {};
    case 'link':
    case 'expiry':
      return { proposal: hint };
    case 'status':
      return { proposal: 'status' };
    case 'used':
      if (mostly(cells, looksLikeDate) && !/\b(last|first)\b/i.test(column.heading))
        return { proposal: 'used' };
      return keys.every(isYesOrNo) ? { proposal: 'status' } : {};
    case 'balance':
    case 'value': {
      const isOutranked =
        hint === 'value' && all.some((other) => other.hint === 'balance' && holdsAmounts(other));
      if (isOutranked) return { proposal: LEAVE_OUT };
      const mayBeCents = /cents/i.test(column.heading) || cells.some((cell) => /^[1-9]\d{1,2}00$/.test(cell));
      return mayBeCents
        ? { doubt: 'These may be cents, and a value is read as dollars.' }
        : { proposal: 'value' };
    }
    case 'code':
      return code && holdsPins(column) ? { proposal: 'pin' } : {};
    case 'otherNumber':
      return code && lengthOf(code) >= 8 && !holdsPins(column) ? { proposal: LEAVE_OUT } : {};
    default: {
      const isOfNoUse =
        countsRows(column) ||
        (hint === 'issued' && mostly(cells, looksLikeDate)) ||
        cells.every((cell) => /^usd$|^[^\s@]+@[^\s@]+$/i.test(cell));
      return isOfNoUse ? { proposal: LEAVE_OUT } : {};
    }
  }
}

function byCells(column: Column, isAfterCode: boolean, code: Column | undefined, today: string): CardReading {
  const { cells } = column;
  // Beside named columns, one with no name may be a slip of the commas, or a link behind a code.
  if (code?.heading) return {};
  const label = EXTRAS.find((extra) => mostly(cells, (cell) => labelOf(cell) === extra));
  if (label) return { proposal: label };
  if (countsRows(column)) return isAfterCode && code ? {} : { proposal: LEAVE_OUT };
  if (mostly(cells.map(valueKey), plainStatus)) return { proposal: 'status' };
  if (mostly(cells, (cell) => /^\d{1,4}[.,]\d\d?$|\d ?\$$/.test(cell))) return { proposal: 'value' };
  if (mostly(cells, (cell) => /\D/.test(cell) && (readLastDay(cell, 'month-first') ?? '') > today))
    return { proposal: 'expiry' };
  if (!code || !isAfterCode) return {};
  if (mostly(cells, (cell) => /^(\d?[05]|12)$/.test(cell))) return { proposal: 'value' };
  const isRound = mostly(cells, (cell) => /^[1-9]\d*[05]0$/.test(cell));
  return holdsPins(column) && !isRound ? { proposal: 'pin' } : {};
}

function doubtAbout(column: Column): string {
  const { cells } = column;
  if (holdsLinks(column)) return 'Do these links open the cards?';
  if (mostly(cells, looksLikeDate)) return 'Is this the last day, or some other date?';
  if (mostly(cells, (cell) => /^\$|^\d\d?$|\.\d\d$/.test(cell)))
    return 'Is this what each card is worth now?';
  if (mostly(cells, couldBeCard)) return 'Is this the code, its PIN, or nothing that a member needs?';
  return 'Does this say whether a card is still good, or can it be left out?';
}
