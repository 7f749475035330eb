import { createHash } from 'node:crypto';
import { valueKey } from '../../../tables/answers.js';
import { DateOrderTally, type DateOrder } from '../../../tables/dates.js';
import { columnName, ValueTally, type ColumnReading, type Questions } from '../../../tables/questions.js';
import type { TableRow } from '../../../tables/table.js';
import { cardFields, cardRowsAmong, proposeCardColumns, type CardField } from './card-columns.js';
import { isLink, kindOf, outlineOf } from './code-shapes.js';
import { headingsAmong } from './headings.js';
import { couldBeCard, labeledPartsOf } from './labeled-parts.js';
import { TOP_ROWS } from './list-rows.js';
import type { AnswerMemory } from './remembered-answers.js';
import { statusMeanings, statusUnder, type StatusMeaning } from './statuses.js';

/** How a list's rows are read, once no question about its columns is open. */
export interface ListLayout {
  /** The line of the headings, or 0. */
  headingLine: number;
  headings: string[];
  /** The columns that hold a field, counted from 0. */
  columnsOf: (field: CardField) => number[];
  /** What the values of each status column mean. */
  statuses: Map<number, Map<string, StatusMeaning | undefined>>;
  dateOrder: DateOrder;
}

interface Deciding {
  questions: Questions;
  memory: AnswerMemory;
  today: string;
}

/** Undefined while it is not known what each column is. */
export function layoutOf(rows: TableRow[], deciding: Deciding): ListLayout | undefined {
  const { questions, today } = deciding;
  const top = rows.slice(0, TOP_ROWS);
  const headingLine = questions.headings(top, headingsAmong(top)?.line ?? 0);
  if (headingLine === undefined) return undefined;
  const headings = top.find(({ line }) => line === headingLine)?.cells ?? [];
  const body = rows.filter(({ line, cells }) => line > headingLine && !repeats(headings, cells));
  const cardRows = cardRowsAmong(body, headings);
  const columns = recallColumns(proposeCardColumns(cardRows, headings, today), deciding.memory);
  const fields = questions.columns(columns, cardFields, ['status', 'used', 'more']);
  const columnsOf = (field: CardField): number[] => fields.flatMap((one, at) => (one === field ? at : []));

  const [keyColumn] = [...columnsOf('code'), ...columnsOf('link')];
  const withCards = cardRows.filter(({ cells }) => keyColumn === undefined || mayHoldCard(cells, keyColumn));
  const statuses = new Map(
    columnsOf('status').map((at) => [at, askStatuses(withCards, at, headings[at] ?? '', deciding)]),
  );
  const dateOrder = askDateOrder(cardRows, columnsOf('expiry')[0], keyColumn, deciding);
  if (fields.includes(undefined) || !dateOrder) return undefined;
  if (keyColumn === undefined && body.length > 0) {
    questions.problem(`One column must be “${cardFields.code}” or “${cardFields.link}”.`);
    return undefined;
  }
  if (fields.includes('more') && (fields.includes('pin') || fields.includes('link'))) {
    questions.problem('With several cards on a line, we can’t tell whose PIN or link is whose.');
    return undefined;
  }
  return { headingLine, headings, columnsOf, statuses, dateOrder };
}

/** A total or a sign-off under the table has no status to ask about. */
function mayHoldCard(cells: string[], keyColumn: number): boolean {
  const key = cells[keyColumn] ?? '';
  return couldBeCard(key) || (kindOf(key) === 'word' && cells.filter(Boolean).length > 1);
}

/** Headings come again where two exports were pasted together. */
export const repeats = (headings: string[], cells: string[]): boolean =>
  headings.length > 0 && cells.every((cell, at) => cell.toLowerCase() === (headings[at] ?? '').toLowerCase());

/**
 * An answer holds for the next list with the same columns. In a list with others it only settles a doubt,
 * since a "Code" that was the PIN beside a "Card number" may be the code without it.
 */
function recallColumns(
  columns: ColumnReading<CardField>[],
  memory: AnswerMemory,
): ColumnReading<CardField>[] {
  const names = columns.map(({ heading, cells: [first = ''] }, at) =>
    heading ? valueKey(heading) : `${at} ${isLink(first) ? 'link' : outlineOf(first.slice(0, 30))}`,
  );
  const list = createHash('sha256').update(names.toSorted().join('\n')).digest('base64url').slice(0, 12);
  return columns.map((column, at) => {
    const name = names[at] ?? '';
    if (names.indexOf(name) !== names.lastIndexOf(name)) return column;
    const inSameList = memory.recall(columnName(at), `list ${list} ${name}`);
    const inAnyList =
      column.heading && !column.proposal ? memory.recall(columnName(at), `column ${name}`) : undefined;
    return { ...column, proposal: ((inSameList ?? inAnyList) as CardField | undefined) ?? column.proposal };
  });
}

function askStatuses(
  rows: TableRow[],
  at: number,
  heading: string,
  { questions, memory }: Deciding,
): Map<string, StatusMeaning | undefined> {
  const tally = new ValueTally();
  for (const { cells } of rows) tally.add(cells[at] ?? '');
  return questions.values({ at, heading, tally }, statusMeanings, (key) => {
    const earlier = memory.recall(`${columnName(at)}:${key}`, `value ${valueKey(heading)}: ${key}`);
    return (earlier as StatusMeaning | undefined) ?? statusUnder(heading, key);
  });
}

function askDateOrder(
  rows: TableRow[],
  expiryColumn: number | undefined,
  keyColumn: number | undefined,
  { questions, memory }: Deciding,
): DateOrder | undefined {
  const tally = new DateOrderTally();
  for (const { cells } of rows) {
    const cell = cells[expiryColumn ?? keyColumn ?? -1] ?? '';
    tally.add(labeledPartsOf(cell).expiry ?? (expiryColumn === undefined ? '' : cell));
  }
  if (!tally.matters) return tally.order;
  const earlier = tally.isSettled ? undefined : memory.recall('dateOrder', 'date order');
  return questions.ask<DateOrder>({
    name: 'dateOrder',
    label: 'Dates',
    options: { 'month-first': '01/02 is January 2', 'day-first': '01/02 is February 1' },
    proposal: (earlier as DateOrder | undefined) ?? tally.order,
  });
}
