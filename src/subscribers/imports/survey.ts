import type { ImportColumns } from '../../club/import-fields.js';
import { cleanLine, truncate } from '../../club/text.js';
import { DateOrderTally, type DateOrder } from '../../tables/dates.js';
import { readTable, TableError, type TableRow } from '../../tables/read-table.js';
import { MEGABYTE } from '../../tables/table.js';
import { guessLayout, type Layout } from './layout.js';
import { DATE_FIELDS } from './rows.js';

/** What an operator chose in place of the guesses. */
export interface Choices {
  columns: ImportColumns;
  /** Empty leaves it to the dates themselves. */
  dateOrder: DateOrder | '';
}

/** What a first pass over a file finds out. */
export interface Survey {
  layout: Layout;
  /** Whether any date could be read in two ways. */
  dateOrderMatters: boolean;
  /** A few cells of each column. */
  examples: string[][];
  /** The sheet that was read, when the workbook has several. */
  sheet?: string;
  /** The rows under the headings. */
  total: number;
}

const SAMPLE_ROWS = 500;

/** What a request can preview in about a second. */
const SHORT = { rows: 5000, bytes: 2 * MEGABYTE };

/** Reads only the start of a file. Throws `TableError` for one that is plainly no list, or far too long. */
export async function isShortList(file: Buffer): Promise<boolean> {
  const rows = readTable(file);
  const start = await nextRows(rows, SHORT.rows + 1);
  await rows.return(undefined);
  guessFrom(start.slice(0, SAMPLE_ROWS));
  return start.length <= SHORT.rows && file.length <= SHORT.bytes;
}

/** Gives fewer than `count` only at the end of the file. */
export async function nextRows(rows: AsyncIterator<TableRow>, count: number): Promise<TableRow[]> {
  const taken: TableRow[] = [];
  while (taken.length < count) {
    const next = await rows.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}

function guessFrom(sample: TableRow[]): Omit<Layout, 'dateOrder'> {
  const guess = guessLayout(sample);
  if (!guess) throw new TableError('This file has no column of email addresses.');
  return guess;
}

/** Reads a file through without storing anything, so that one past a limit is refused first. Throws `TableError`. */
export async function survey(file: Buffer, choices?: Choices): Promise<Survey> {
  const rows = readTable(file);
  const sample = await nextRows(rows, SAMPLE_ROWS);
  const guess = guessFrom(sample);
  const columns = guess.columns.map((guessed, at) => (choices ? (choices.columns[at] ?? '') : guessed));

  const dates = new DateOrderTally();
  const dateColumns = DATE_FIELDS.map((field) => columns.indexOf(field)).filter((at) => at !== -1);
  const weigh = ({ cells }: TableRow): void => dateColumns.forEach((at) => dates.add(cells[at] ?? ''));
  sample.forEach(weigh);
  const firstRows = sample.filter(({ line }) => line > guess.headerLine);
  let total = firstRows.length;
  for await (const row of rows) {
    weigh(row);
    total++;
  }

  return {
    layout: { ...guess, columns, dateOrder: choices?.dateOrder ? choices.dateOrder : dates.order },
    dateOrderMatters: dates.matters,
    examples: columns.map((_, at) => examplesOf(firstRows, at)),
    sheet: sample[0]?.sheet,
    total,
  };
}

const examplesOf = (rows: TableRow[], column: number): string[] =>
  [...new Set(rows.map(({ cells }) => cells[column] ?? '').filter(Boolean))]
    .slice(0, 2)
    .map((cell) => truncate(cleanLine(cell, { keepBrackets: true }), 40));
