import { portlandDay } from '../../club/calendar.js';
import { partnerLimits } from '../../club/partners.js';
import { cleanLine, fieldLimits } from '../../club/text.js';
import { dateOrderOf, readDate, type DateOrder } from '../../tables/dates.js';
import { isDamagedNumber } from '../../tables/numbers.js';
import { readPastedTable, readTable, type TableRow } from '../../tables/read-table.js';
import { centsOf, VALUE_RULE } from './amounts.js';
import { columnsGuessedFrom, columnsNamedBy, type CodeColumns, type CodeField } from './code-columns.js';
import type { NewCode } from './codes.js';

const LIMITS = { bytes: 50 * 1024 * 1024, rows: partnerLimits.codes };
const LONGEST_CODE = 100;
const LONGEST_PIN = 20;

/** A title may take this many rows above the headings. */
const TITLE_ROWS = 10;

export interface CodeList {
  codes: (NewCode & { line: number })[];
  /** A reason never quotes a cell, which may be a code. */
  damaged: { line: number; reason: string }[];
  columns: CodeColumns;
  /** The line of the headings. Nothing above it was read. */
  headingLine?: number;
  dateOrder: DateOrder;
}

/** What holds for a line that does not say otherwise. */
export interface CodeDefaults {
  valueCents?: number;
  expiresOn?: string;
  today: string;
}

/** Reads pasted text or a file. @throws TableError when it is no list of codes at all. */
export async function readCodes(source: string | Uint8Array, defaults: CodeDefaults): Promise<CodeList> {
  const all: TableRow[] = [];
  const table = typeof source === 'string' ? readPastedTable(source, LIMITS) : readTable(source, LIMITS);
  for await (const row of table) all.push({ ...row, cells: row.cells.map(cleanCell) });

  const top = all.slice(0, TITLE_ROWS);
  // A title such as "Gift cards" reads as a heading too, so the widest row wins.
  const [heading] = top.filter(columnsNamedBy).sort((a, b) => filledCells(b) - filledCells(a));
  // A line above the headings that could be a code is not passed over in silence.
  const strays = top.filter((row) => heading && row.line < heading.line && row.cells.some(couldBeCode));
  const rows = all.filter((row) => row.line > (heading?.line ?? 0) && !columnsNamedBy(row));

  const columns = (heading && columnsNamedBy(heading)) ?? (rows.length > 0 ? columnsGuessedFrom(rows) : {});
  const dateOrder = dateOrderOf(rows.map((row) => cellOf(row, columns.expiry)));
  const digits = { code: usualDigits(rows, columns.code), pin: usualDigits(rows, columns.pin) };
  const list: CodeList = { codes: [], damaged: [], columns, headingLine: heading?.line, dateOrder };
  list.damaged.push(...strays.map(({ line }) => ({ line, reason: 'It stands above the headings.' })));
  for (const row of rows) {
    const result = damageOf(row, columns, digits) ?? readRow(row, list, defaults);
    if (typeof result === 'string') list.damaged.push({ line: row.line, reason: result });
    else list.codes.push({ ...result, line: row.line });
  }
  return list;
}

/** Spreadsheets keep digits as text by writing `'0042` or `="0042"`, and lists get pasted with their bullets. */
const cleanCell = (cell: string): string =>
  cleanLine(cell, { keepBrackets: true })
    .replace(/^="(.*)"$|^['’](?=\d)/, '$1')
    .replace(/^[•*-]\s+|\p{Cf}/gu, '')
    .replace(/\s+/g, ' ');

const cellOf = ({ cells }: TableRow, column?: number): string => cells[column ?? -1] ?? '';
const filledCells = ({ cells }: TableRow): number => cells.filter(Boolean).length;
const isWords = (cell: string): boolean =>
  /(^| )\p{L}\p{Ll}{2,}[ :]| \p{L}\p{Ll}{2,}$/u.test(cell) || /^totals?$/i.test(cell);
const couldBeCode = (cell: string): boolean =>
  /^[\w-]{6,}$/.test(cell) && /\d/.test(cell) && !readDate(cell, 'month-first');

/** The length that most cells of a column have, when they are long numbers. */
function usualDigits(rows: TableRow[], column?: number): number {
  const lengths = rows.map((row) => cellOf(row, column).length).sort((a, b) => a - b);
  const median = lengths[lengths.length >> 1] ?? 0;
  return median >= 4 ? median : 0;
}

/** What a spreadsheet did to a code or a PIN that it took for a number. */
function damageOf(
  row: TableRow,
  columns: CodeColumns,
  digits: Record<'code' | 'pin', number>,
): string | undefined {
  for (const [field, name] of [
    ['code', 'code'],
    ['pin', 'PIN'],
  ] as const) {
    const column = columns[field] ?? -1;
    const lostZeros = row.types?.[column] === 'number' && cellOf(row, column).length < digits[field];
    if (isDamagedNumber(row, column) || (lostZeros && cellOf(row, column))) {
      return `The spreadsheet has damaged this ${name} by treating it as a number. Go back to the partner’s own file, or format the column as text and enter it again.`;
    }
  }
  return undefined;
}

/** Gives the code, or why the line cannot be taken. */
function readRow(row: TableRow, { columns, dateOrder }: CodeList, defaults: CodeDefaults): NewCode | string {
  const cell = (field: CodeField): string => cellOf(row, columns[field]);
  const [code, pin] = [cell('code'), cell('pin')];
  if (!code) return 'It has no code.';
  if (
    code.length > LONGEST_CODE ||
    !/^[\p{L}\p{N}#][\p{L}\p{N}\p{Dash} _.+=/#*]*$/u.test(code) ||
    isWords(code)
  ) {
    return 'This does not look like a code.';
  }
  if (pin.length > LONGEST_PIN) return `The PIN is longer than ${LONGEST_PIN} characters.`;

  const link = cell('link').replace(/^www\./i, 'https://$&');
  if (
    link &&
    !(/^https?:\/\/\S+$/i.test(link) && URL.canParse(link) && link.length <= 4 * fieldLimits.website)
  ) {
    return 'The link is not a web address that starts with https://.';
  }

  const valueCents = cell('value') ? centsOf(cell('value')) : defaults.valueCents;
  if (!valueCents)
    return cell('value')
      ? `The value is not ${VALUE_RULE}.`
      : 'It has no value. Fill in “Value of each card”.';

  let expiresOn = defaults.expiresOn;
  if (/^(never|none|no expir\w*|n\/?a|\p{Dash})$/iu.test(cell('expiry'))) {
    expiresOn = undefined;
  } else if (cell('expiry')) {
    const date = readDate(cell('expiry'), dateOrder);
    if (!date) return 'The expiry is not a date such as 12/31/2027.';
    expiresOn = portlandDay(date).date;
  }
  if (expiresOn && expiresOn <= defaults.today) return 'It has expired, or expires today.';
  return { code, valueCents, pin: pin || undefined, link: link || undefined, expiresOn };
}
