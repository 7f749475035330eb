import { portlandDay, type PortlandDay } from '../../club/calendar.js';
import { counted } from '../../club/counted.js';
import { memberFields, memberLimits, type MemberField } from '../../club/member-imports.js';
import { centsIn, money } from '../../club/money.js';
import { LEAVE_OUT } from '../../club/table-preview.js';
import { characterCount, cleanLine, cleanText, fieldLimits } from '../../club/text.js';
import { monthsThrough } from '../../memberships/moves/member-row.js';
import type { TableRow } from '../../tables/table.js';
import { readEmail } from '../cells.js';
import { faultInName, nameIn, RowCells, type FieldLayout, type RowFault } from '../row-cells.js';
import {
  isBlank,
  readCustomerIds,
  readMonth,
  readMonthCount,
  readMonthList,
  readPaidThrough,
  readWholeMonth,
} from './member-cells.js';
import type { ListedMember } from './member-source.js';
import { newsWishes, type NewsWish, type SaidStanding } from './member-values.js';

/** What each value of some columns means, by `valueKey`. */
export type ValueColumns<Meaning> = { at: number; meanings: Map<string, Meaning | undefined> }[];

/** How a sheet of members is read, as it was proposed or answered. */
export interface MemberLayout extends FieldLayout<MemberField> {
  plans: ValueColumns<string>;
  /** Everyone's plan, for a sheet with no such column. */
  plan?: string;
  standings: ValueColumns<SaidStanding>;
  news: ValueColumns<NewsWish>;
  firstMonth: string;
  today: PortlandDay;
}

type Cells = RowCells<MemberField>;

const STRONGEST_WISH_FIRST = (Object.keys(newsWishes) as NewsWish[]).toReversed();

export function readMember(row: TableRow, layout: MemberLayout): ListedMember | RowFault {
  const { dateOrder, today } = layout;
  const cells = new RowCells(row, layout, memberFields);
  const email = cells.read('email', readEmail, 'an email address') ?? '';
  const name = nameIn(cells);
  const standings = cells.meanings(layout.standings);
  const [planId = layout.plan] = cells.meanings(layout.plans);
  const ownMonth = optional(cells, 'firstMonth', (cell) => readMonth(cell, dateOrder), 'a month');
  const resumesOn = dayIn(cells, 'resumesOn');
  const paused = resumesOn ? portlandDay(resumesOn).date > today.date : standings.includes('paused');
  const firstMonth = ownMonth && ownMonth > layout.firstMonth ? ownMonth : layout.firstMonth;
  const skips = optional(cells, 'skips', (cell) => readMonthList(cell, dateOrder), 'a list of months');
  const member: ListedMember = {
    line: row.line,
    cells: row.cells,
    email,
    name,
    ...monthsIn(
      cells,
      { dateOrder, firstMonth },
      paused ? 'paused' : standings.find((one) => one === 'former'),
    ),
    planId: planId === LEAVE_OUT ? undefined : planId,
    since: dayIn(cells, 'since')?.toISOString(),
    paidCents: optional(
      cells,
      'paid',
      (cell) => amountIn(cell, cells.number('paid')),
      'an amount in dollars',
    ),
    paidMonths: optional(
      cells,
      'paidMonths',
      (cell) => [readMonthCount(cell)].find(Boolean),
      'a number of months',
    ),
    paused: cells.has('standing') || cells.has('resumesOn') ? paused : undefined,
    resumesOn: paused && resumesOn ? portlandDay(resumesOn).date : undefined,
    skips: cells.has('skips') ? (skips ?? []).filter((month) => month >= today.month) : undefined,
    firstMonth: ownMonth,
    customerIds: optional(cells, 'customerIds', readCustomerIds, 'an id that starts with cus_') ?? [],
    notes: cleanText(cells.texts('notes').filter(Boolean).join('\n'), { keepBrackets: true }) || undefined,
    news: newsIn(cells, layout),
  };
  return cells.fault ?? faultInName(cells, name) ?? faultIn(member, layout) ?? member;
}

function optional<Value>(
  cells: Cells,
  field: MemberField,
  reader: (cell: string) => Value | undefined,
  kind: string,
): Value | undefined {
  return isBlank(cells.text(field)) ? undefined : cells.read(field, reader, kind);
}

/** A date, or the start of a month or a year. */
function dayIn(cells: Cells, field: MemberField): Date | undefined {
  const cell = cells.text(field);
  return isBlank(cell) ? undefined : (readWholeMonth(cell.replace(/^20\d\d$/, '$&-01')) ?? cells.date(field));
}

function amountIn(cell: string, stored?: string): number | undefined {
  if (/^(free|comp(ed|limentary)?)$/i.test(cell)) return 0;
  return centsIn(stored === undefined ? cell.normalize('NFKC') : Number(stored).toFixed(2));
}

/** Months that cannot be read make the row faulty. They are never taken for none. */
function monthsIn(
  cells: Cells,
  { dateOrder, firstMonth }: Pick<MemberLayout, 'dateOrder' | 'firstMonth'>,
  standing?: SaidStanding,
): Pick<ListedMember, 'monthsLeft' | 'paidThrough'> {
  const [hasCount, hasDate] = [cells.text('monthsLeft') !== '', cells.text('paidThrough') !== ''];
  if (!hasCount && !hasDate && standing === 'former') return { monthsLeft: 0 };
  const isDated = !hasCount && (hasDate || !cells.has('monthsLeft'));
  const paidThrough = isDated
    ? cells.read('paidThrough', (cell) => readPaidThrough(cell, dateOrder), 'a date with its year in full')
    : undefined;
  const count = (cell: string): number | undefined => readMonthCount(cells.number('monthsLeft') ?? cell);
  const monthsLeft = isDated
    ? monthsThrough(firstMonth, paidThrough ?? firstMonth)
    : (cells.read('monthsLeft', count, `a whole number from 0 to ${memberLimits.months}`) ?? 0);

  if (monthsLeft > memberLimits.months) cells.fault ??= { reason: 'Paid through is over ten years away' };
  if (standing === 'former' && monthsLeft > 0)
    cells.fault ??= { reason: `They are said to have left, but have ${counted(monthsLeft, 'paid month')}` };
  if (standing === 'paused' && isDated && monthsLeft === 0)
    cells.fault ??= {
      reason: 'They are paused, so a date that has gone does not tell their months. Give “Months left”',
    };
  return { monthsLeft, paidThrough };
}

function newsIn(cells: Cells, layout: MemberLayout): ListedMember['news'] {
  const wishes = cells.meanings(layout.news);
  const wish = STRONGEST_WISH_FIRST.find((each) => wishes.includes(each)) ?? 'unsaid';
  if (wish === 'unsaid') return undefined;
  const stop = wish === 'unsubscribed' || wish === 'bounced' ? wish : undefined;
  const agreed = wishes.includes('yes') && !wishes.includes('no') && !wishes.includes('unsubscribed');
  const consentWording = cleanLine(cells.text('consentWording'), { keepBrackets: true });
  if (!agreed || !consentWording) return { agreed, stop };
  return { agreed, stop, consentWording, consentAt: dayIn(cells, 'consentAt')?.toISOString() };
}

function faultIn(
  { since, notes = '', paidCents = 0 }: ListedMember,
  { today, columns }: MemberLayout,
): RowFault | undefined {
  if (since && new Date(since) >= today.endsAt) return { reason: 'Member since is in the future' };
  if (paidCents > memberLimits.paidCents)
    return { reason: `Amount last paid is over ${money(memberLimits.paidCents)}` };
  const isRow = (line: string): boolean =>
    line.includes('@') && line.split(/[,;\t]/).length >= columns.length;
  if (notes.split('\n').slice(1).some(isRow))
    return { reason: 'Notes run on into other rows. Look for a stray quotation mark' };
  return characterCount(notes) > fieldLimits.longText ? { reason: 'Notes are too long' } : undefined;
}
