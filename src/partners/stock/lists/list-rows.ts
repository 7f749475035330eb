import { partnerLimits } from '../../../club/partners.js';
import { cleanLine } from '../../../club/text.js';
import type { Questions } from '../../../tables/questions.js';
import { readPastedTable, readTable, sheetsOf, type TableRow } from '../../../tables/read-table.js';
import { MEGABYTE } from '../../../tables/table.js';
import { isLink } from './code-shapes.js';
import { namesColumns } from './headings.js';
import { couldBeCard } from './labeled-parts.js';

const LIMITS = { bytes: 50 * MEGABYTE, rows: partnerLimits.codes };

/** A greeting or a title may take this many rows above the headings. */
export const TOP_ROWS = 20;

/** The rows of pasted text or of a file, with clean cells. Undefined until the operator has picked a sheet. */
export async function listRows(
  source: string | Uint8Array,
  questions: Questions,
): Promise<TableRow[] | undefined> {
  const sheets = typeof source === 'string' ? [] : await sheetsOf(source, LIMITS);
  const sheet = sheets.length > 0 ? questions.sheet(sheets) : undefined;
  if (sheets.length > 0 && sheet === undefined) return undefined;
  const table =
    typeof source === 'string' ? readPastedTable(source, LIMITS) : readTable(source, LIMITS, sheet);
  const rows: TableRow[] = [];
  for await (const row of table) rows.push(row);

  const gap = gapOfDrawnTable(rows);
  // A workbook holds a text once, however many rows show it, and so must we.
  const cleaned = new Map<string, string>();
  const cleanOnce = (cell: string): string =>
    cleaned.get(cell) ?? cleaned.set(cell, cleanCell(cell)).get(cell) ?? '';
  for (const row of rows) {
    const cells =
      gap && row.cells.length === 1 ? row.cells.join('').split(gap, MOST_DRAWN_COLUMNS) : row.cells;
    row.cells = cells.map((cell) => (cell.length > 100 ? cleanOnce(cell) : cleanCell(cell)));
  }
  showLinks(rows);
  return rows.filter(({ cells }) => cells.some(Boolean));
}

const MOST_DRAWN_COLUMNS = 200;

/** A table in a mail is drawn with bars, or lined up with spaces under its headings. */
function gapOfDrawnTable(rows: TableRow[]): RegExp | undefined {
  const lines = rows.slice(0, TOP_ROWS).flatMap(({ cells }) => (cells.length === 1 ? cells : []));
  const splitBy = (gap: RegExp): string[][] =>
    lines.map((line) => line.split(gap).map(cleanCell)).filter(({ length }) => length > 1);
  if (splitBy(/\|/).some((cells) => cells.some(couldBeCard))) return /\|/;
  return splitBy(/ {2,}/).some((cells) => namesColumns({ line: 0, cells })) ? / {2,}/ : undefined;
}

/** Spreadsheets keep digits as text by writing `'0042` or `="0042"`, and mail adds bullets and quoting marks. */
const cleanCell = (cell: string): string =>
  cell &&
  cleanLine(cell, { keepBrackets: true })
    .replace(/\p{Cf}/gu, '')
    .replace(/[！-～]+/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .replace(/^(> ?){0,5}([•*–-] )?/, '')
    .replace(/^="(.*)"$|^['’](?=\d)/, '$1')
    .trim();

/** A cell that says "View card" stands for its link. A link behind a code becomes a further column. */
function showLinks(rows: TableRow[]): void {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  for (const { cells, links = [] } of rows) {
    links.forEach((link, at) => {
      if (!link || !isLink(link)) return;
      const shown = cells[at] ?? '';
      const isCode =
        /\d/.test(shown) && !shown.includes('/') && !/\p{Ll}{3} /u.test(shown) && couldBeCard(shown);
      while (isCode && cells.length < width) cells.push('');
      cells[isCode ? width : at] = link;
    });
  }
}
