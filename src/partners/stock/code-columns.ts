import { readDate } from '../../tables/dates.js';
import { TableError, type TableRow } from '../../tables/read-table.js';

export type CodeField = 'code' | 'pin' | 'link' | 'expiry' | 'value';

/** The column that holds each field, counted from 0. */
export type CodeColumns = Partial<Record<CodeField, number>>;

/** Tried in this order, so that "PIN code" is a PIN and "Card value" a value. */
const HEADINGS: [CodeField, RegExp][] = [
  ['pin', /\b(pins?|cvv|cvc|(security|access|scratch) code)\b/],
  ['link', /\b(links?|url)\b/],
  ['expiry', /\b(exp|expir\w*|(valid|good) (until|through|thru|to)|use by|end date|last day)\b/],
  ['value', /\b(value|amount|balance|denomination|worth|dollars|usd)\b/],
];

/** Best first: beside a "Code", a "Card number" or a "No." is only a reference. */
const CODE_HEADINGS = [
  /^(e ?)?(gift ?)?(card|voucher|coupon|certificate|promo|redemption|claim|discount)? ?codes?$/,
  /^(e ?)?(gift ?(card)?|card|voucher|certificate|account) ?(numbers?|no|num|#)$|^gan$/,
  /^(gift ?)?cards?$|^numbers?$|^vouchers?$|^barcode$/,
];

/** "Gift_Card-Code:" and "giftCardCode" as "gift card code". A cell with a digit is no heading. */
const asHeading = (cell: string): string =>
  /\d/.test(cell)
    ? ''
    : cell
        .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
        .toLowerCase()
        .replace(/[^a-z#]+/g, ' ')
        .trim();

/** The columns that a row of headings names, or undefined when the row is not one. */
export function columnsNamedBy({ cells }: TableRow): CodeColumns | undefined {
  const headings = cells.map(asHeading);
  const code = CODE_HEADINGS.map((pattern) => headings.findIndex((heading) => pattern.test(heading))).find(
    (column) => column >= 0,
  );
  if (code === undefined || cells.some((cell) => /\d{4}/.test(cell))) return undefined;
  const columns: CodeColumns = { code };
  for (const [column, heading] of headings.entries()) {
    const [field] = HEADINGS.find(([, pattern]) => pattern.test(heading)) ?? [];
    if (field) columns[field] ??= column;
  }
  return columns;
}

const CELL_SHAPES: [CodeField, (cell: string) => boolean][] = [
  ['link', (cell) => /^(https?:\/\/|www\.)/i.test(cell)],
  ['expiry', (cell) => /\D/.test(cell) && !!(readDate(cell, 'month-first') ?? readDate(cell, 'day-first'))],
  ['value', (cell) => /^\$ ?\d|\d ?\$$|^\d{1,4}[.,]\d\d?$|^[1-9]\d?$/.test(cell)],
];

/**
 * Tells the columns of a list with no headings by what most of their cells look like.
 * @throws TableError when a column fits no field, since leaving it out could lose a PIN or a code.
 */
export function columnsGuessedFrom(rows: TableRow[]): CodeColumns {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const filled = Array.from({ length: width }, (_, column) => ({
    column,
    cells: rows.flatMap(({ cells }) => cells[column] || []).slice(0, 200),
  })).filter(({ cells }) => cells.length > 0);
  if (filled.length === 1) return { code: filled[0]?.column };

  const columns: CodeColumns = {};
  const mostly = (cells: string[], test: (cell: string) => boolean): boolean =>
    cells.filter(test).length * 2 > cells.length;
  for (const { column, cells } of filled) {
    const [shape] = CELL_SHAPES.find(([, test]) => mostly(cells, test)) ?? [];
    const field = shape ?? (columns.code === undefined ? 'code' : 'pin');
    const isPin = mostly(cells, (cell) => /^(\d{3,10}|[A-Z\d]{4})$/i.test(cell));
    // Small whole numbers to the left of the code may be row numbers just as well as values.
    const isRowNumber =
      field === 'value' && columns.code === undefined && mostly(cells, (cell) => /^\d+$/.test(cell));
    if (field in columns || (field === 'pin' && !isPin) || isRowNumber) throw unclear(column);
    columns[field] = column;
  }
  const lengthOf = (at?: number): number =>
    filled.find(({ column }) => column === at)?.cells.at(-1)?.length ?? 0;
  if (columns.code === undefined || lengthOf(columns.pin) > lengthOf(columns.code)) throw unclear(0);
  // A list of PINs whose codes were left out must not pass for a list of codes.
  const heading = asHeading(rows[0]?.cells[columns.code] ?? '');
  if (HEADINGS.some(([, pattern]) => pattern.test(heading))) throw unclear(columns.code);
  return columns;
}

const unclear = (column: number): TableError =>
  new TableError(
    `We can’t tell what column ${column + 1} holds. Put one code on each line, and name the columns in a first line, such as: Code, PIN, Value, Expires, Link.`,
  );
