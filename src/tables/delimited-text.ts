import { finished } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseWhole } from 'csv-parse/sync';
import { MEGABYTE, MOST_COLUMNS, TableError, tooManyRows, type TableLimits, type TableRow } from './table.js';

const CHUNK_BYTES = 32 * 1024;
const [TAB, NEWLINE, SPACE, QUOTE, COMMA, SEMICOLON] = [0x09, 0x0a, 0x20, 0x22, 0x2c, 0x3b];

const LENIENT: Options = {
  record_delimiter: '\n',
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  ltrim: true,
  // Together these bound the memory that one row can take.
  ignore_last_delimiters: MOST_COLUMNS,
  max_record_size: MEGABYTE,
};

/** The rows of text with commas, semicolons or tabs, a chunk at a time. Other work runs between chunks. */
export async function* delimitedRows(text: string, limits: TableLimits): AsyncGenerator<TableRow[]> {
  // Excel names the delimiter in a first line such as `sep=;`, which is no row.
  const bytes = Buffer.from(text.replace(/^\uFEFF?("?sep=."?(?=[\r\n]))?/i, '').replace(/\r\n?/g, '\n'));
  if (countRows(bytes) > limits.rows + 1) throw tooManyRows(limits);
  const rows: TableRow[] = [];
  let lastLine = 0;
  const parser = parse({
    ...LENIENT,
    delimiter: delimiterOf(bytes.subarray(0, CHUNK_BYTES)),
    on_record: (cells: string[], { lines }) => {
      const breaks = cells.reduce((sum, cell) => sum + (cell.match(/\n/g)?.length ?? 0), 0);
      rows.push({ line: lines - breaks, cells: cells.map((cell) => cell.trim()) });
      lastLine = lines;
      return null;
    },
  }).resume();
  const outcome = finished(parser).catch((error: unknown) => error);

  for (let start = 0; start < bytes.length && !parser.errored; start += CHUNK_BYTES) {
    parser.write(bytes.subarray(start, start + CHUNK_BYTES));
    yield rows.splice(0);
    await setImmediate();
  }
  parser.end();
  if (await outcome) {
    throw new TableError(
      `Line ${lastLine + 1} cannot be read: a quotation mark (") is never closed, or the line is far too long. Mend it, and try again.`,
    );
  }
  yield rows;
}

/** The rows that are not empty, counted without parsing their cells, so that too long a file is refused at once. */
function countRows(bytes: Buffer): number {
  let rows = 0;
  let filled = false;
  let quoted = false;
  let atCellStart = true;
  for (let at = 0, end = bytes.length; at < end; at++) {
    const byte = bytes[at] ?? SPACE;
    if (byte === QUOTE) {
      // A mark that follows a closing one is a doubled mark, and opens the cell again.
      [quoted, atCellStart] = quoted ? [false, true] : [atCellStart, false];
    } else if (!quoted && (byte === NEWLINE || byte === COMMA || byte === SEMICOLON || byte === TAB)) {
      atCellStart = true;
      if (byte === NEWLINE) filled = false;
    } else if (byte > SPACE) {
      if (!filled) rows++;
      filled = true;
      atCellStart = false;
    }
  }
  return rows;
}

/**
 * The delimiter that gives the most rows of one width. (csv-parse's own `delimiter_auto` throws on any text
 * that is not ASCII.) A tab wins a tie, since it is rare inside a cell; otherwise the wider rows do.
 */
function delimiterOf(start: Buffer): string {
  let best = { delimiter: ',', rows: 0, width: 0 };
  for (const delimiter of ['\t', ';', ',']) {
    const rowsByWidth = new Map<number, number>();
    for (const width of widths(start, delimiter)) rowsByWidth.set(width, (rowsByWidth.get(width) ?? 0) + 1);
    for (const [width, rows] of rowsByWidth) {
      const wins = rows > best.rows || (rows === best.rows && best.delimiter !== '\t' && width > best.width);
      if (width > 1 && wins) best = { delimiter, rows, width };
    }
  }
  return best.delimiter;
}

function widths(start: Buffer, delimiter: string): number[] {
  const found: number[] = [];
  const note = (cells: string[]): string[] => {
    found.push(cells.length);
    return cells;
  };
  try {
    parseWhole(start, { ...LENIENT, delimiter, to: 100, on_record: note });
  } catch (error) {
    // The sample may end inside a quoted cell. The rows before that still count.
    if (!(error instanceof CsvError)) throw error;
  }
  return found;
}
