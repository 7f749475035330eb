// Workbook libraries build the whole grid in memory, where one stray cell far from the rest takes gigabytes.
// This reads a sheet row by row instead.
import { serialAsText } from './dates.js';
import { MOST_COLUMNS, TableError, type CellType, type TableLimits, type TableRow } from './table.js';
import { WorkbookParts, type XmlHandlers } from './workbook-parts.js';

interface Sheet {
  name: string;
  path: string;
}

/** What a cell's stored value is read with. */
interface Lookups {
  strings: string[];
  isDateStyle: boolean[];
  countsFrom1904: boolean;
}

const BUILT_IN_DATE_FORMATS = ['14', '15', '16', '17', '22'];
const DAYS_FROM_1900_TO_1904 = 1462;

/** The rows of a workbook's largest visible sheet, a chunk at a time. */
export async function* workbookRows(bytes: Buffer, limits: TableLimits): AsyncGenerator<TableRow[]> {
  try {
    const parts = await WorkbookParts.open(bytes, limits);
    const { sheets, countsFrom1904 } = await contents(parts);
    const [largest] = sheets.toSorted((a, b) => parts.size(b.path) - parts.size(a.path));
    if (!largest) return;
    const [strings, isDateStyle] = [await sharedStrings(parts), await dateStyles(parts)];
    const sheet = sheets.length > 1 ? largest.name : undefined;
    const rows: TableRow[] = [];
    const handlers = rowReader({ strings, isDateStyle, countsFrom1904 }, (row) =>
      rows.push({ ...row, sheet }),
    );
    for (const chunks = parts.stream(largest.path, handlers); !(await chunks.next()).done;) {
      yield rows.splice(0);
    }
  } catch (error) {
    if (error instanceof TableError) throw error;
    throw new TableError('This workbook is damaged. Open it, and save it again.', { cause: error });
  }
}

async function contents(parts: WorkbookParts): Promise<{ sheets: Sheet[]; countsFrom1904: boolean }> {
  const paths = new Map<string | undefined, string>();
  await parts.parse('xl/_rels/workbook.xml.rels', {
    open: (_element, { Id, Target }) => {
      if (Target) paths.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`);
    },
  });
  const found = { sheets: [] as Sheet[], countsFrom1904: false };
  await parts.parse('xl/workbook.xml', {
    open: (element, { name = '', state = 'visible', date1904, ...others }) => {
      if (date1904 === '1' || date1904 === 'true') found.countsFrom1904 = true;
      const path = paths.get(Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1]);
      if (element === 'sheet' && state === 'visible' && path) found.sheets.push({ name, path });
    },
  });
  return found;
}

/** Joins the runs of a formatted text, without the pronunciation guides of Japanese sheets. */
class TextRuns {
  private text = '';
  private inGuide = false;

  open(element: string): void {
    if (element === 'rPh') this.inGuide = true;
  }

  close(element: string, text: string): void {
    if (element === 'rPh') this.inGuide = false;
    if (element === 't' && !this.inGuide) this.text += text;
  }

  /** Excel writes a character that XML forbids as `_x000D_`. What Postgres cannot store is dropped. */
  take(): string {
    const { text } = this;
    this.text = '';
    return text
      .replace(/_x([\da-f]{4})_/gi, (_whole, hex: string) => String.fromCharCode(parseInt(hex, 16)))
      .replace(/[\0\p{Cs}]/gu, '');
  }
}

async function sharedStrings(parts: WorkbookParts): Promise<string[]> {
  const strings: string[] = [];
  const runs = new TextRuns();
  await parts.parse('xl/sharedStrings.xml', {
    open: (element) => runs.open(element),
    close: (element, text) => {
      if (element === 'si') strings.push(runs.take());
      else runs.close(element, text);
    },
  });
  return strings;
}

/** A date is stored as a number. Only its style, which shows a day or a year, tells the two apart. */
async function dateStyles(parts: WorkbookParts): Promise<boolean[]> {
  const dateFormats = new Set(BUILT_IN_DATE_FORMATS);
  const isDateStyle: boolean[] = [];
  let inCellStyles = false;
  await parts.parse('xl/styles.xml', {
    open: (element, { numFmtId = '', formatCode = '' }) => {
      if (/[dy]/i.test(formatCode.replace(/"[^"]*"|\[[^[\]]*\]|\\./g, ''))) dateFormats.add(numFmtId);
      if (element === 'cellXfs') inCellStyles = true;
      if (element === 'xf' && inCellStyles) isDateStyle.push(dateFormats.has(numFmtId));
    },
    close: (element) => {
      if (element === 'cellXfs') inCellStyles = false;
    },
  });
  return isDateStyle;
}

function rowReader(lookups: Lookups, add: (row: TableRow) => void): XmlHandlers {
  const runs = new TextRuns();
  let row = { line: 0, cells: [] as string[], types: [] as CellType[] };
  let cell = { column: -1, type: '', style: 0, value: '' };
  return {
    open: (element, { r: reference, t: type = 'n', s: style = '0' }) => {
      if (element === 'row') {
        const line = /^[1-9]\d{0,6}$/.test(reference ?? '') ? Number(reference) : row.line + 1;
        row = { line, cells: [], types: [] };
        cell.column = -1;
      } else if (element === 'c') {
        cell = { column: reference ? columnOf(reference) : cell.column + 1, type, style: +style, value: '' };
      } else runs.open(element);
    },
    close: (element, text) => {
      if (element === 'v') cell.value = text;
      else if (element === 'is') cell.value = runs.take();
      else if (element === 'row') add(row);
      else if (element !== 'c') runs.close(element, text);
      else if (cell.value && cell.column < MOST_COLUMNS) {
        while (row.cells.length < cell.column) row.types[row.cells.push('') - 1] = 'text';
        const [shown, type] = cellText(cell, lookups);
        row.cells[cell.column] = shown.replace(/\r\n?/g, '\n').trim();
        row.types[cell.column] = type;
      }
    },
  };
}

/** `A7` is column 0, and `AB7` is column 27. Anything else throws, or its cell would be lost in silence. */
function columnOf(reference: string): number {
  const [, letters] = /^([a-z]+)\d*$/i.exec(reference) ?? [];
  if (!letters) throw new Error('A cell’s reference names no column');
  return Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

function cellText(
  { type, style, value }: { type: string; style: number; value: string },
  { strings, isDateStyle, countsFrom1904 }: Lookups,
): [string, CellType] {
  if (type === 's') return [strings[Number(value)] ?? '', 'text'];
  if (type === 'b') return [value === '1' ? 'TRUE' : 'FALSE', 'text'];
  if (type === 'd') return [value.slice(0, 19).replace('T', ' '), 'date'];
  if (type !== 'n') return [value, 'text'];
  const date =
    isDateStyle[style] && serialAsText(Number(value) + (countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0));
  return date ? [date, 'date'] : [value, 'number'];
}
