import {
  cellTooLong,
  MEGABYTE,
  MOST_COLUMNS,
  TableError,
  tooWide,
  type CellType,
  type TableLimits,
  type TableRow,
} from './table.js';
import { asStored, type CellFormat } from './workbook-formats.js';
import { relationIdIn, type WorkbookParts, type XmlHandlers } from './workbook-parts.js';

/** What a cell's stored value is read with. */
interface Lookups {
  strings: string[];
  formats: CellFormat[];
  /** By `placeOf`. */
  links: Map<number, string>;
}

interface StoredCell {
  column: number;
  type: string;
  style: number;
  value: string;
  link?: string;
}

const placeOf = (line: number, column: number): number => line * MOST_COLUMNS + column;

const tidied = (text: string): string => text.replace(/\r\n?/g, '\n').trim();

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
    if (this.text.length > MEGABYTE) throw cellTooLong();
  }

  /** Excel writes a character that XML forbids as `_x000D_`. What Postgres cannot store is dropped. */
  take(): string {
    const { text } = this;
    this.text = '';
    return tidied(
      text
        .replace(/_x([\da-f]{4})_/gi, (_whole, hex: string) => String.fromCharCode(parseInt(hex, 16)))
        .replace(/[\0\p{Cs}]/gu, ''),
    );
  }
}

export async function sharedStrings(parts: WorkbookParts): Promise<string[]> {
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

/** A sheet lists its links after its rows, so one that has any is read twice. One link can cover a range of cells. */
export async function linksOf(
  parts: WorkbookParts,
  path: string,
  limits: TableLimits,
): Promise<Lookups['links']> {
  const links = new Map<number, string>();
  const relations = await parts.relationsOf(path);
  if (![...relations.values()].some(({ type }) => type === 'hyperlink')) return links;
  let room = 2 * limits.rows;
  await parts.parse(path, {
    open: (element, attributes) => {
      const target = element === 'hyperlink' && relations.get(relationIdIn(attributes))?.target;
      if (!target) return;
      const link = attributes.location ? `${target}#${attributes.location}` : target;
      const [first = '', last = first] = (attributes.ref ?? '').split(':');
      const [from, to] = [cellAt(first), cellAt(last)];
      for (let line = from.line; line <= to.line; line++) {
        for (let column = from.column; column <= Math.max(from.column, to.column); column++) {
          if (--room < 0) throw new TableError('This sheet has too many links. Save it as a CSV file.');
          if (column < MOST_COLUMNS) links.set(placeOf(line, column), link);
        }
      }
    },
  });
  return links;
}

export function rowReader(lookups: Lookups, add: (row: TableRow) => void): XmlHandlers {
  const runs = new TextRuns();
  let row: TableRow = { line: 0, cells: [] };
  let cell: StoredCell = { column: -1, type: '', style: 0, value: '' };
  return {
    open: (element, { r: reference, t: type = 'n', s: style = '0', hidden }) => {
      if (element === 'row') {
        const line = /^[1-9]\d{0,6}$/.test(reference ?? '') ? Number(reference) : row.line + 1;
        row = { line, cells: [], ...((hidden === '1' || hidden === 'true') && { hidden: true }) };
        cell.column = -1;
      } else if (element === 'c') {
        const column = reference ? cellAt(reference).column : cell.column + 1;
        cell = { column, type, style: Number(style), value: '' };
      } else runs.open(element);
    },
    close: (element, text) => {
      if (element === 'v') cell.value = tidied(text);
      else if (element === 'f') cell.link = /^HYPERLINK\(\s*"([^"]+)"\s*[,;)]/i.exec(text)?.[1];
      else if (element === 'is') cell.value = runs.take();
      else if (element === 'row') add(row);
      else if (element !== 'c') runs.close(element, text);
      else if (cell.value) put(row, cell, lookups);
    },
  };
}

function put(row: TableRow, cell: StoredCell, lookups: Lookups): void {
  const { column } = cell;
  const [shown, type] = cellText(cell, lookups);
  if (!shown) return;
  if (column >= MOST_COLUMNS) throw tooWide(row.line);
  row.types ??= [];
  while (row.cells.length < column) row.types[row.cells.push('') - 1] = 'text';
  row.cells[column] = shown;
  row.types[column] = type;
  if (type === 'number') (row.numbers ??= [])[column] = cell.value;
  const link = cell.link ?? lookups.links.get(placeOf(row.line, column));
  if (link) (row.links ??= [])[column] = link;
}

/** `A7` is column 0, and `AB7` is column 27. Anything else throws, or its cell would be lost in silence. */
function cellAt(reference: string): { line: number; column: number } {
  const [, letters, digits] = /^([a-z]{1,3})(\d*)$/i.exec(reference) ?? [];
  if (!letters) throw new Error('A cell’s reference names no column');
  const column = Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;
  return { line: Number(digits), column };
}

function cellText({ type, style, value }: StoredCell, { strings, formats }: Lookups): [string, CellType] {
  if (type === 's') return [strings[Number(value)] ?? '', 'text'];
  if (type === 'b') return [value === '1' ? 'TRUE' : 'FALSE', 'text'];
  if (type === 'd') return [value.slice(0, 19).replace('T', ' '), 'date'];
  return type === 'n' ? (formats[style] ?? asStored)(value) : [value, 'text'];
}
