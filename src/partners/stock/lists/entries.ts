import { figure } from '../../../club/counted.js';
import { partnerLimits } from '../../../club/partners.js';
import { valueKey } from '../../../tables/answers.js';
import { TableError, type TableRow } from '../../../tables/table.js';
import { kindOf, type CodeKind } from './code-shapes.js';
import { couldBeCard, EXTRAS, labeledPartsOf, type Extra, type LabeledParts } from './labeled-parts.js';
import { namesColumns } from './headings.js';
import { repeats, type ListLayout } from './list-layout.js';

export type LeftOutKind = 'damaged' | 'used' | 'expired' | 'doubtful' | 'text';

/** Why a line gives no card. A reason never quotes a cell, which may be a code. */
export interface Omission {
  kind: LeftOutKind;
  reason: string;
}

/** What a line says, before it is checked. Most lines make one entry. */
export interface Entry extends LabeledParts {
  row: TableRow;
  kind: CodeKind | 'link';
  /** The column that the code came from. */
  column: number;
  omission?: Omission;
  /** Why it may be no good card. The operator decides. */
  doubt?: string;
}

export const isCandidate = ({ kind, omission }: Entry): boolean =>
  !omission && kind !== 'text' && kind !== 'masked';

/** A line can hold several cards, so the limit on rows is not enough. */
export function refuseTooMany(cards: number): void {
  if (cards > partnerLimits.codes + 1)
    throw new TableError(
      `This list has over ${figure(partnerLimits.codes)} cards. Split it, and bring each part.`,
    );
}

/** An entry for each line under the headings, and for one above them that could be a card. */
export function entriesOf(rows: TableRow[], layout: ListLayout): Entry[] {
  const { headingLine, headings, columnsOf } = layout;
  const [key = 0] = [...columnsOf('code'), ...columnsOf('link')];
  const more = columnsOf('more');
  const extras = EXTRAS.flatMap((extra) => columnsOf(extra).map((at) => ({ extra, at })));
  const [hasCodes, usedColumns] = [columnsOf('code').length > 0, columnsOf('used')];
  const entries: Entry[] = [];
  let misplaced: Omission | undefined;

  for (const row of rows) {
    const { line, cells } = row;
    if (line === headingLine || repeats(headings, cells)) {
      misplaced = undefined;
    } else if (line < headingLine) {
      const omission: Omission = { kind: 'doubtful', reason: 'It stands above the headings.' };
      if (cells.some((cell) => /^[\w-]{6,}$/.test(cell) && /\d/.test(cell) && couldBeCard(cell)))
        entries.push({ row, column: key, code: '', kind: 'text', omission });
    } else {
      const startsTable = entries.length > 0 && cells.filter(Boolean).length > 1 && namesColumns(row);
      if (startsTable)
        misplaced = { kind: 'doubtful', reason: 'It is in a second table. Add that by itself.' };
      for (const column of [key, ...more.filter((at) => cells[at])]) {
        const entry = entryAt(row, column, hasCodes);
        for (const { extra, at } of extras)
          if (at !== column && cells[at]) entry[extra] = extraAt(row, at, extra);
        if (entry.kind !== 'text') entry.omission = misplaced ?? spentBy(row, layout, usedColumns);
        refuseTooMany(entries.push(entry));
      }
    }
  }
  return joinFollowingLines(entries);
}

function entryAt(row: TableRow, column: number, hasCodes: boolean): Entry {
  const { code, label, pin, link, expiry, value } = labeledPartsOf(row.cells[column] ?? '');
  const isLinkOnly = link !== undefined && (!hasCodes || !code);
  const kind = isLinkOnly ? 'link' : hasCodes ? kindOf(code) : 'text';
  // Words around a link are no code, and may say that it is no card.
  const doubt = isLinkOnly && code ? 'The link stands among words.' : undefined;
  return { row, column, kind, code: isLinkOnly ? '' : code, label, pin, link, expiry, value, doubt };
}

/** A column's cell, without the label that it may have, as in `PIN 4821`. */
function extraAt({ cells, numbers }: TableRow, at: number, extra: Extra): string {
  const [cell = '', stored] = [cells[at], numbers?.[at]];
  // A sheet may show $25.50 as $26.
  if (extra === 'value' && stored !== undefined) return Number(stored).toFixed(2);
  const parts = /[ :<]/.test(cell) ? labeledPartsOf(cell) : undefined;
  return (parts?.code === '' ? parts[extra] : undefined) ?? cell;
}

function spentBy({ cells }: TableRow, { statuses }: ListLayout, usedColumns: number[]): Omission | undefined {
  const meanings = [...statuses].map(([at, values]) => values.get(valueKey(cells[at] ?? '')));
  const isMarked = usedColumns.some(
    (at) => !/^(|no|n\/a|never|null|\p{Dash}+|\$?0(\.00)?)$/iu.test(cells[at] ?? ''),
  );
  if (isMarked || meanings.includes('spent'))
    return { kind: 'used', reason: 'The list says that it is no longer good.' };
  if (meanings.includes(undefined))
    return { kind: 'doubtful', reason: 'We don’t know what its status means.' };
  return undefined;
}

/** In a mail, a card's PIN, value, last day and link may each have a line of their own under its code. */
function joinFollowingLines(entries: Entry[]): Entry[] {
  const isFollower = (entry: Entry): boolean =>
    !entry.code && !!entry.row.cells[entry.column] && EXTRAS.some((extra) => entry[extra]);
  const cards = entries.filter((entry) => entry.kind === 'code').length;
  const followers = entries.filter(isFollower);
  // One such line under the last of many codes speaks of them all, or of something else.
  const usual = EXTRAS.filter((extra) => followers.filter((entry) => entry[extra]).length * 2 > cards);
  const joined: Entry[] = [];
  let lastLine = 0;
  let isUnclear = false;
  for (const entry of entries) {
    const card = joined.at(-1);
    const given = isFollower(entry) ? EXTRAS.filter((extra) => entry[extra]) : [];
    const isAlone = entry.row.cells.filter(Boolean).length === 1;
    const fits = given.every((extra) => !card?.[extra] && (usual.includes(extra) || extra === 'pin'));
    if (
      card?.code &&
      card.kind !== 'text' &&
      given.length > 0 &&
      isAlone &&
      fits &&
      entry.row.line <= lastLine + 2
    ) {
      for (const extra of given) card[extra] = entry[extra];
    } else {
      isUnclear ||= isAlone && given.some((extra) => extra === 'pin' || (cards > 1 && usual.includes(extra)));
      joined.push(entry);
    }
    lastLine = entry.row.line;
  }
  // With a line left over, each may stand above its code and not under it.
  if (isUnclear) {
    for (const entry of joined.filter(({ kind }) => kind === 'code'))
      entry.doubt ??= 'A PIN, a value or a link stands on a line of its own, and we can’t tell whose it is.';
  }
  return joined;
}
