// The first pass over any list of addresses: its sheet, its headings, and what its columns hold.
import { counted } from '../club/counted.js';
import { answersOf, LEAVE_OUT } from '../club/table-preview.js';
import type { DateOrder } from '../tables/dates.js';
import type { Questions } from '../tables/questions.js';
import { readTable, sheetsOf, TableError, type TableRow } from '../tables/read-table.js';
import { defaultLimits, type TableLimits } from '../tables/table.js';
import { nextRows } from './batches.js';
import { AT_SIGN, hasAddress } from './cells.js';
import { ColumnContents, WORDS_OF_LEAVING } from './column-contents.js';
import { headerIn } from './headings.js';

const SAMPLE_ROWS = 500;
const HEADING_CHOICES = 8;

export const NO_ADDRESSES = 'has no email addresses.';

export interface TableSurvey extends Omit<Contents, 'rows' | 'hidden'> {
  /** The line of the headings, or 0 when there are none. */
  headerLine: number;
  /** The sheet's name, and the cells above the headings. */
  titles: string[];
  /** Reads the rows under the headings again. */
  rows: () => AsyncGenerator<TableRow>;
  total: number;
}

export async function firstRows(
  bytes: Buffer,
  sheet: string | undefined,
  count: number,
): ReturnType<typeof nextRows> {
  const source = readTable(bytes, defaultLimits, sheet);
  const first = await nextRows(source, count);
  await source.return(undefined);
  return first;
}

/** Reads a file through without storing anything. A table with no addresses has no columns. Throws `TableError`. */
export async function surveyTable(
  bytes: Buffer,
  questions: Questions,
  limits: TableLimits = defaultLimits,
): Promise<TableSurvey> {
  const sheets = await sheetsOf(bytes);
  const sheet = sheets.length > 0 ? questions.sheet(sheets) : undefined;
  const isChosen = sheets.length === 0 || sheet !== undefined;
  const top = isChosen ? (await firstRows(bytes, sheet, SAMPLE_ROWS)).rows : [];
  const proposed = headerIn(top);
  const choices = top.filter((row, at) => at < HEADING_CHOICES || row === proposed);
  const headerLine = isChosen ? (questions.headings(choices, proposed?.line ?? 0) ?? 0) : 0;

  let withHidden = true;
  async function* rows(): AsyncGenerator<TableRow> {
    if (!isChosen) return;
    for await (const row of readTable(bytes, limits, sheet))
      if (row.line > headerLine && (withHidden || !row.hidden)) yield row;
  }
  const found = await contentsOf(rows(), top.find(({ line }) => line === headerLine)?.cells ?? []);
  if (found.hidden > 0) withHidden = askAboutHidden(questions, found.hidden);

  const hasAddresses = found.columns.some(({ sample }) => sample.some(hasAddress));
  if (!hasAddresses && sheets.length <= 1 && !answersOf(questions.preview).headings)
    throw new TableError(`This file ${NO_ADDRESSES}`);
  if (!hasAddresses && isChosen) questions.problem(`This ${sheet ? 'sheet' : 'list'} ${NO_ADDRESSES}`);

  return {
    ...found,
    columns: hasAddresses ? found.columns : [],
    headerLine,
    titles: [sheet ?? '', ...top.filter(({ line }) => line < headerLine).flatMap(({ cells }) => cells)],
    rows,
    total: found.rows - (withHidden ? 0 : found.hidden),
  };
}

interface Contents {
  columns: ColumnContents[];
  rows: number;
  people: number;
  hidden: number;
  /** The first line of words such as “Unsubscribed” that has people under it. */
  subtitle?: TableRow;
}

/** A line with no `@`, such as a total or the headings again, is nobody's, and raises no question. */
async function contentsOf(rows: AsyncIterable<TableRow>, headings: string[]): Promise<Contents> {
  let subtitle: TableRow | undefined;
  const found: Contents = {
    columns: headings.map((heading) => new ColumnContents(heading)),
    rows: 0,
    people: 0,
    hidden: 0,
  };
  for await (const row of rows) {
    const { cells, hidden } = row;
    found.rows++;
    if (hidden) found.hidden++;
    while (found.columns.length < cells.length) found.columns.push(new ColumnContents(''));
    if (!cells.some((cell) => AT_SIGN.test(cell))) {
      if (cells.filter(Boolean).length === 1 && WORDS_OF_LEAVING.test(cells.join(''))) subtitle ??= row;
      continue;
    }
    found.subtitle = subtitle;
    found.people++;
    cells.forEach((cell, at) => found.columns[at]?.add(cell));
  }
  return found;
}

function askAboutHidden(questions: Questions, hidden: number): boolean {
  const answer = questions.ask({
    name: 'hiddenRows',
    label: 'Hidden rows',
    options: { read: 'Read them too', [LEAVE_OUT]: 'Leave them out' },
    doubt: `The sheet hides ${counted(hidden, 'row')}, perhaps by a filter.`,
  });
  return answer !== LEAVE_OUT;
}

export function askAboutDates(questions: Questions, columns: ColumnContents[]): DateOrder {
  const mattering = columns.filter(({ dates }) => dates.matters);
  const [first] = mattering;
  if (!first) return 'month-first';
  const isOpen = mattering.some(({ dates }) => dates.isOpen);
  const orders = new Set(mattering.flatMap(({ dates }) => (dates.isSettled ? dates.order : [])));
  const [settled = first.dates.order] = orders;
  const order = questions.ask({
    name: 'dateOrder',
    label: 'Dates',
    options: {
      'month-first': 'Month first: 01/02 is January 2',
      'day-first': 'Day first: 01/02 is February 1',
    },
    samples: first.sample.slice(0, 3),
    proposal: orders.size > 1 || (orders.size === 0 && isOpen) ? undefined : settled,
    doubt: 'These can be read in two ways.',
  });
  return order ?? settled;
}
