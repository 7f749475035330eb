import { Invalid } from '../club/errors.js';
import { decoderFor } from '../config/text-decoder.js';
import { delimitedRows } from './delimited-text.js';
import {
  CELLS_PER_ROW,
  cellTooLong,
  defaultLimits,
  MOST_CELL_CHARACTERS,
  TableError,
  tooLarge,
  tooManyCells,
  tooManyRows,
  type TableLimits,
  type TableRow,
} from './table.js';

export { TableError, type TableLimits, type TableRow };

const SAVE_AS = 'save it as “CSV UTF-8” or as an .xlsx workbook';

/** Files that get picked by mistake, by their first bytes in hex. */
const OTHER_FORMATS: [signature: RegExp, message: string][] = [
  [/^25504446/, `This is a PDF, which has no cells to read. Open the list it was made from, and ${SAVE_AS}.`],
  [/^d0cf11e0/, `This is an old .xls workbook, or one with a password. Open it, and ${SAVE_AS}.`],
  [/^(89504e47|ffd8ff|47494638)/, 'This is a picture. Type the list into a sheet, or paste it.'],
];
const ZIP_SIGNATURE = '504b0304';

const PIECE_BYTES = 32 * 1024;

/** Loaded with the first workbook: its libraries take 5 MB, and most days nobody sends one. */
const workbooks = (): Promise<typeof import('./workbook.js')> => import('./workbook.js');

/** The names of a workbook's visible sheets that hold anything. A text file has none. Throws `TableError`. */
export async function sheetsOf(bytes: Uint8Array, limits: TableLimits = defaultLimits): Promise<string[]> {
  return isWorkbook(bytes, limits) ? (await workbooks()).workbookSheets(bytes, limits) : [];
}

/**
 * The rows of a CSV file or an .xlsx workbook, without the empty ones. Of a workbook it reads the sheet that is
 * named, or else the first of `sheetsOf`. Throws `TableError`.
 */
export async function* readTable(
  bytes: Uint8Array,
  limits: TableLimits = defaultLimits,
  sheet?: string,
): AsyncGenerator<TableRow> {
  yield* limited(
    isWorkbook(bytes, limits)
      ? (await workbooks()).workbookRows(bytes, limits, sheet)
      : delimitedRows(() => textOf(bytes), limits),
    limits,
  );
}

/** The same, for cells copied from a sheet or lines typed into a box. */
export async function* readPastedTable(
  text: string,
  limits: TableLimits = defaultLimits,
): AsyncGenerator<TableRow> {
  const bytes = Buffer.from(text.replaceAll('\0', ''));
  if (bytes.length > limits.bytes) throw tooLarge(limits);
  yield* limited(
    delimitedRows(() => textOf(bytes), limits),
    limits,
  );
}

/** Throws for a file that is too large, or is neither a workbook nor text. */
function isWorkbook(bytes: Uint8Array, limits: TableLimits): boolean {
  if (bytes.length > limits.bytes) throw tooLarge(limits);
  const signature = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  const [, refusal] = OTHER_FORMATS.find(([pattern]) => pattern.test(signature)) ?? [];
  if (refusal) throw new TableError(refusal);
  return signature === ZIP_SIGNATURE;
}

/** In pieces, so that a long file is never in memory a second time. */
function* textOf(bytes: Uint8Array): Generator<string> {
  const decoder = decoderFor(bytes);
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    const end = start + PIECE_BYTES;
    const piece = decoder.decode(bytes.subarray(start, end), { stream: end < bytes.length });
    if (piece.includes('\0')) throw new TableError(`This file is not plain text. Open it, and ${SAVE_AS}.`);
    yield piece;
  }
}

/** A workbook can repeat one long text in every row at no cost in size, so the text is counted as it is read. */
async function* limited(batches: AsyncIterable<TableRow[]>, limits: TableLimits): AsyncGenerator<TableRow> {
  const seen = { rows: 0, cells: 0, characters: 0 };
  for await (const rows of batches) {
    for (const row of rows) {
      row.cells.length = row.cells.findLastIndex(Boolean) + 1;
      if (row.cells.length === 0) continue;
      for (const text of row.links ? [...row.cells, ...row.links] : row.cells) {
        if (text && text.length > MOST_CELL_CHARACTERS) throw cellTooLong(row.line);
        seen.characters += text?.length ?? 0;
      }
      seen.cells += row.cells.length;
      if (++seen.rows > limits.rows + 1) throw tooManyRows(limits);
      if (seen.cells > (limits.rows + 1) * CELLS_PER_ROW) throw tooManyCells(limits);
      if (seen.characters > limits.bytes) throw tooLarge(limits, ' once it is unpacked');
      yield row;
    }
  }
}

/** For `catch`: shows why a table cannot be read beside the field that it came in. */
export const blaming =
  (field: string) =>
  (error: unknown): never => {
    throw error instanceof TableError ? new Invalid({ [field]: error.message }) : error;
  };
