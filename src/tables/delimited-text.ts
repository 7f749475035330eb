import { finished } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseWhole } from 'csv-parse/sync';
import {
  MEGABYTE,
  MOST_COLUMNS,
  TableError,
  tooManyRows,
  tooWide,
  type TableLimits,
  type TableRow,
} from './table.js';

const [TAB, NEWLINE, SPACE, QUOTE, COMMA, SEMICOLON] = [0x09, 0x0a, 0x20, 0x22, 0x2c, 0x3b];

const LENIENT: Options = {
  record_delimiter: '\n',
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  ltrim: true,
  // Together these bound the memory that one row can take.
  ignore_last_delimiters: MOST_COLUMNS + 1,
  max_record_size: MEGABYTE,
};

/**
 * The rows of text with commas, semicolons or tabs, a piece at a time. Other work runs between pieces.
 * `text` gives the pieces from the start each time that it is called.
 */
export async function* delimitedRows(
  text: () => Iterable<string>,
  limits: TableLimits,
): AsyncGenerator<TableRow[]> {
  if (countRows(withPlainLines(text())) > limits.rows + 1) throw tooManyRows(limits);
  const [start = ''] = withPlainLines(text());
  const rows: TableRow[] = [];
  let lastLine = 0;
  const parser = parse({
    ...LENIENT,
    delimiter: delimiterOf(withoutSentences(start)),
    on_record: (cells: string[], { lines }) => {
      const breaks = cells.reduce((sum, cell) => sum + (cell.match(/\n/g)?.length ?? 0), 0);
      rows.push({ line: lines - breaks, cells: cells.map((cell) => cell.trim()) });
      lastLine = lines;
      return null;
    },
  }).resume();
  const outcome = finished(parser).catch((error: unknown) => error);

  for (const piece of withPlainLines(text())) {
    if (parser.errored) break;
    parser.write(piece);
    yield rows.splice(0).map(withinColumns);
    await setImmediate();
  }
  parser.end();
  if (await outcome) {
    throw new TableError(
      `Line ${lastLine + 1} cannot be read: a quotation mark (") is never closed, or the line is far too long. Mend it, and try again.`,
    );
  }
  yield rows.map(withinColumns);
}

/** Ends each line with `\n` alone. Excel can name the delimiter in a first line such as `sep=;`, which is no row. */
function* withPlainLines(pieces: Iterable<string>): Generator<string> {
  let previous: string | undefined;
  for (const piece of pieces) {
    const skipped =
      previous === undefined ? /^\uFEFF*("?sep=."?(?=[\r\n]))?/i : previous.endsWith('\r') && /^\n/;
    yield (skipped ? piece.replace(skipped, '') : piece).replace(/\r\n?/g, '\n');
    previous = piece;
  }
}

/** The parser leaves all that is past the last column in one cell. Excel can fill that with bare delimiters. */
function withinColumns(row: TableRow): TableRow {
  if (/[^\s,;]/.test(row.cells.splice(MOST_COLUMNS).join(''))) throw tooWide(row.line);
  return row;
}

/** The rows that are not empty, counted without parsing their cells, so that too long a file is refused at once. */
function countRows(pieces: Iterable<string>): number {
  let rows = 0;
  let filled = false;
  let quoted = false;
  let atCellStart = true;
  for (const piece of pieces) {
    for (let at = 0; at < piece.length; at++) {
      const code = piece.charCodeAt(at);
      if (code === QUOTE) {
        // A mark that follows a closing one is a doubled mark, and opens the cell again.
        [quoted, atCellStart] = quoted ? [false, true] : [atCellStart, false];
      } else if (!quoted && (code === NEWLINE || code === COMMA || code === SEMICOLON || code === TAB)) {
        atCellStart = true;
        if (code === NEWLINE) filled = false;
      } else if (code > SPACE) {
        if (!filled) rows++;
        filled = true;
        atCellStart = false;
      }
    }
  }
  return rows;
}

/**
 * The delimiter that gives the most rows of one width. A tie goes to the one under which quotation marks make sense,
 * then to a tab, which is rare inside a cell, and then to the wider rows.
 * (csv-parse's `delimiter_auto` throws on any text that is not ASCII, and Papa Parse's guess
 * fails under a title.)
 */
function delimiterOf(start: string): string {
  const readings = ['\t', ';', ','].flatMap((delimiter) => {
    const rowsByWidth = new Map<number, number>();
    for (const width of widths(start, { delimiter }))
      rowsByWidth.set(width, (rowsByWidth.get(width) ?? 0) + 1);
    rowsByWidth.delete(1);
    const wellQuoted = widths(start, { delimiter, relax_quotes: false }).length;
    const tab = Number(delimiter === '\t');
    return [...rowsByWidth].map(([width, rows]) => ({ delimiter, rows, wellQuoted, tab, width }));
  });
  readings.sort(
    (a, b) => b.rows - a.rows || b.wellQuoted - a.wellQuoted || b.tab - a.tab || b.width - a.width,
  );
  return readings[0]?.delimiter ?? ',';
}

/** The commas of a mail's greeting say nothing about the table under it. */
const withoutSentences = (text: string): string =>
  text.replace(/^[^\d@"\t;\n]+$/gm, (line) => (/,( |$)/.test(line) ? '' : line));

function widths(start: string, options: Options): number[] {
  const found: number[] = [];
  const note = (cells: string[]): string[] => {
    found.push(cells.length);
    return cells;
  };
  try {
    parseWhole(start, { ...LENIENT, ...options, to: 100, on_record: note });
  } catch (error) {
    // The sample may end inside a quoted cell. The rows before that still count.
    if (!(error instanceof CsvError)) throw error;
  }
  return found;
}
