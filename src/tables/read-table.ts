import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { delimitedRows } from './delimited-text.js';
import {
  defaultLimits,
  TableError,
  tooLarge,
  tooManyRows,
  type TableLimits,
  type TableRow,
} from './table.js';
import { workbookRows } from './workbook.js';

export { TableError, type TableLimits, type TableRow };

const SAVE_AS = 'save it as “CSV UTF-8” or as an .xlsx workbook';

/** Files that get picked by mistake, by their first bytes in hex. */
const OTHER_FORMATS: [signature: RegExp, message: string][] = [
  [/^25504446/, `This is a PDF, which has no cells to read. Open the list it was made from, and ${SAVE_AS}.`],
  [/^d0cf11e0/, `This is an old .xls workbook, or one with a password. Open it, and ${SAVE_AS}.`],
  [/^(89504e47|ffd8ff|47494638)/, 'This is a picture. Type the list into a sheet, or paste it.'],
];
const ZIP_SIGNATURE = '504b0304';

/** The rows of a CSV file or an .xlsx workbook, without the empty ones. Throws `TableError`. */
export async function* readTable(
  bytes: Uint8Array,
  limits: TableLimits = defaultLimits,
): AsyncGenerator<TableRow> {
  if (bytes.length > limits.bytes) throw tooLarge(limits);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const signature = buffer.toString('hex', 0, 4);
  const [, refusal] = OTHER_FORMATS.find(([pattern]) => pattern.test(signature)) ?? [];
  if (refusal) throw new TableError(refusal);
  yield* limited(
    signature === ZIP_SIGNATURE ? workbookRows(buffer, limits) : delimitedRows(textOf(buffer), limits),
    limits,
  );
}

/** The same, for cells copied from a sheet or lines typed into a box. */
export async function* readPastedTable(
  text: string,
  limits: TableLimits = defaultLimits,
): AsyncGenerator<TableRow> {
  if (Buffer.byteLength(text) > limits.bytes) throw tooLarge(limits);
  yield* limited(delimitedRows(text, limits), limits);
}

/** UTF-8, or what a byte order mark names. Any other encoding is refused, since a guess could garble it. */
function textOf(bytes: Buffer): string {
  const text = legacyHookDecode(bytes);
  // In valid UTF-8, U+FFFD is the file's own: some earlier tool wrote it for a character that it had lost.
  const unreadable = text.search(isUtf8(bytes) ? /\0/ : /[\uFFFD\0]/);
  if (unreadable === -1) return text;
  let line = 1;
  for (const lineEnds = text.slice(0, unreadable).matchAll(/\r\n?|\n/g); !lineEnds.next().done;) line++;
  throw new TableError(
    `Line ${line} has a character that cannot be read. Open the file, check that line, and ${SAVE_AS}.`,
  );
}

async function* limited(batches: AsyncIterable<TableRow[]>, limits: TableLimits): AsyncGenerator<TableRow> {
  let count = 0;
  for await (const rows of batches) {
    for (const row of rows) {
      if (!row.cells.some(Boolean)) continue;
      if (++count > limits.rows + 1) throw tooManyRows(limits);
      yield row;
    }
  }
}
