import { counted } from '../club/counted.js';
import { importFields, verdicts, type Verdict } from '../club/import-fields.js';
import type { AllPlans } from '../club/plans.js';
import { LEAVE_OUT, type TableAnswers, type TablePreview } from '../club/table-preview.js';
import type { DateOrder } from '../tables/dates.js';
import { Questions } from '../tables/questions.js';
import { readTable, sheetsOf, TableError, type TableRow } from '../tables/read-table.js';
import { defaultLimits, MEGABYTE } from '../tables/table.js';
import { nextRows } from './batches.js';
import { AT_SIGN, hasAddress } from './cells.js';
import { ColumnContents, WORDS_OF_LEAVING } from './column-contents.js';
import { proposeColumns, REPEATABLE } from './columns.js';
import { headerIn } from './headings.js';
import { DATE_FIELDS, type ColumnLayout } from './rows.js';
import { proposeVerdict, saysPaying, VERDICT_FIELDS } from './verdicts.js';

export interface ListFile {
  name: string;
  bytes: Buffer;
}

/** What a first pass over a file finds out. */
export interface Survey {
  /** All that was proposed, answered or is still to be asked. */
  table: TablePreview;
  layout: ColumnLayout;
  /** Reads the rows under the headings again. */
  rows: () => AsyncGenerator<TableRow>;
  total: number;
}

const SAMPLE_ROWS = 500;
const HEADING_CHOICES = 8;

/** What a request can preview in about a second. */
const SHORT_ROWS = 5000;
export const SHORT_BYTES = 2 * MEGABYTE;

const NO_ADDRESSES = 'has no email addresses.';

/** Reads only the start of a file. Throws `TableError` for one that is plainly no list, or far too long. */
export async function isShortList(bytes: Buffer, answers: TableAnswers): Promise<boolean> {
  const sheets = await sheetsOf(bytes);
  const sheet = sheets.find((name) => name === answers.sheet);
  if (sheets.length > 1 && !sheet) return true;
  const { rows, more } = await firstRows(bytes, sheet, SHORT_ROWS + 1);
  if (sheets.length <= 1 && !rows.some(({ cells }) => cells.some(hasAddress)))
    throw new TableError(`This file ${NO_ADDRESSES}`);
  return !more && bytes.length <= SHORT_BYTES;
}

async function firstRows(
  bytes: Buffer,
  sheet: string | undefined,
  count: number,
): ReturnType<typeof nextRows> {
  const source = readTable(bytes, defaultLimits, sheet);
  const first = await nextRows(source, count);
  await source.return(undefined);
  return first;
}

/** Reads a file through without storing anything, so that one past a limit is refused first. Throws `TableError`. */
export async function survey(
  { name, bytes }: ListFile,
  answers: TableAnswers,
  plans: AllPlans,
): Promise<Survey> {
  const questions = new Questions(answers);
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
    for await (const row of readTable(bytes, defaultLimits, sheet))
      if (row.line > headerLine && (withHidden || !row.hidden)) yield row;
  }
  const found = await contentsOf(rows(), top.find(({ line }) => line === headerLine)?.cells ?? []);
  if (found.hidden > 0) withHidden = askAboutHidden(questions, found.hidden);

  const hasAddresses = found.columns.some(({ sample }) => sample.some(hasAddress));
  if (!hasAddresses && sheets.length <= 1 && !answers.headings)
    throw new TableError(`This file ${NO_ADDRESSES}`);
  if (!hasAddresses && isChosen) questions.problem(`This ${sheet ? 'sheet' : 'list'} ${NO_ADDRESSES}`);

  const layout = {
    headerLine,
    ...layoutOf(questions, hasAddresses ? found.columns : [], found.people, plans),
    leftBelow: found.subtitle && askAboutSubtitle(questions, found.subtitle),
  };
  const titles = top.filter(({ line }) => line < headerLine).flatMap(({ cells }) => cells);
  return {
    table: questions.preview,
    layout: hasAddresses
      ? { ...layout, everyone: askAboutEveryone(questions, layout, [name, sheet ?? '', ...titles]) }
      : layout,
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

function layoutOf(
  questions: Questions,
  contents: ColumnContents[],
  people: number,
  plans: AllPlans,
): Omit<ColumnLayout, 'headerLine'> {
  const decided = questions.columns(proposeColumns(contents, people, plans), importFields, REPEATABLE);
  if (contents.length > 0 && !decided.includes('email') && !decided.includes(undefined))
    questions.problem('One column must be “Email”.');
  const columns = decided.map((field) => (field === LEAVE_OUT ? undefined : field));
  const dated = contents.filter((_, at) => DATE_FIELDS.some((field) => columns[at] === field));
  const layout: Omit<ColumnLayout, 'headerLine'> = {
    plans,
    headings: contents.map(({ heading }) => heading),
    columns,
    dateOrder: askAboutDates(questions, dated),
    verdicts: [],
    billing: [],
  };
  for (const [at, column] of contents.entries()) {
    const field = columns[at];
    if (!field || !REPEATABLE.includes(field)) continue;
    const shown = { at, heading: column.heading, tally: column.tally(people) };
    if (VERDICT_FIELDS.includes(field)) {
      const about = { field, heading: column.heading, keys: [...shown.tally.values.keys()] };
      layout.verdicts.push({
        at,
        meanings: questions.values(shown, verdicts, (key) => proposeVerdict(about, key)),
      });
    } else {
      const options = { paying: 'Pays already', free: 'Does not pay now' };
      layout.billing.push({
        at,
        meanings: questions.values(shown, options, (key) => (saysPaying(key) ? 'paying' : 'free')),
      });
    }
  }
  return layout;
}

function askAboutDates(questions: Questions, columns: ColumnContents[]): DateOrder {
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

function askAboutSubtitle(questions: Questions, { line, cells }: TableRow): number | undefined {
  const answer = questions.ask({
    name: `line${line}`,
    label: `Line ${line}`,
    samples: cells.filter(Boolean),
    options: { unsubscribed: 'All below it get no mail', [LEAVE_OUT]: 'It says nothing of them' },
    doubt: 'It may speak of the people below it.',
  });
  return answer === LEAVE_OUT ? undefined : line;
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

/** A file of those who left can look like any other. Its name or its title is then the only sign. */
function askAboutEveryone(questions: Questions, layout: ColumnLayout, names: string[]): Verdict | undefined {
  const sign = names.find((name) =>
    /unsub|opt(ed)?.?outs?|suppress|bounce|cleaned|(block|black).?list|do.?not.?(e.?mail|mail|contact)|complain/i.test(
      name,
    ),
  );
  const rowsSaySo = layout.verdicts.some(({ meanings }) =>
    [...meanings.values()].some((meaning) => meaning === 'unsubscribed' || meaning === 'bounced'),
  );
  const answer = questions.ask<'listed' | 'unsubscribed' | 'bounced'>({
    name: 'everyone',
    label: 'Who is on this list',
    options: {
      listed: 'As each row says',
      unsubscribed: 'All have unsubscribed',
      bounced: 'All have bounced',
    },
    samples: sign ? [sign] : [],
    proposal: sign && !rowsSaySo ? undefined : 'listed',
    doubt: 'Its name suggests people who are to get no mail.',
  });
  return answer === 'listed' ? undefined : answer;
}
