import { characterCount, cleanLine, fieldLimits, truncate } from '../club/text.js';
import { valueKey } from '../tables/answers.js';
import { readDate, type DateOrder } from '../tables/dates.js';
import type { TableRow } from '../tables/table.js';
import { cellText } from './cells.js';
import { valueIn } from './verdicts.js';

/** Why a row is left out. It is returned and not thrown, since a list can have 500,000 of them. */
export interface RowFault {
  reason: string;
}

/** Which field each of a list's columns holds. */
export interface FieldLayout<Field> {
  /** One for each column. Empty where the file gives none. */
  headings: string[];
  /** Each column's field. One that is left out, or still in doubt, has none. */
  columns: (Field | undefined)[];
  dateOrder: DateOrder;
}

/** One row's cells by field, with the first fault that was met in reading them. */
export class RowCells<Field extends string> {
  fault?: RowFault;

  constructor(
    private readonly row: TableRow,
    private readonly layout: FieldLayout<Field>,
    private readonly labels: Record<Field, string>,
  ) {}

  has(field: Field): boolean {
    return this.layout.columns.includes(field);
  }

  text(field: Field): string {
    return cellText(this.row.cells[this.layout.columns.indexOf(field)] ?? '');
  }

  /** For a field that several columns can have. */
  texts(field: Field): string[] {
    return this.layout.columns.flatMap((one, at) =>
      one === field ? cellText(this.row.cells[at] ?? '') : [],
    );
  }

  /** What a workbook stores for a number, which its format may show rounded. */
  number(field: Field): string | undefined {
    return this.row.numbers?.[this.layout.columns.indexOf(field)];
  }

  read<Value>(field: Field, reader: (cell: string) => Value | undefined, kind: string): Value | undefined {
    const cell = this.text(field);
    const value = reader(cell);
    if (value === undefined) {
      const shown = cleanLine(truncate(cell, 60), { keepBrackets: true });
      const label = this.labels[field].replace(/ \(.*/, '');
      this.fault ??= { reason: cell ? `${label}: “${shown}” is not ${kind}` : `${label} is missing` };
    }
    return value;
  }

  date(field: Field): Date | undefined {
    if (!this.text(field)) return undefined;
    const { headings, columns, dateOrder } = this.layout;
    const zone = /(?<![a-z])(utc|gmt)(?![a-z]| ?[+-])/i.test(headings[columns.indexOf(field)] ?? '')
      ? 'utc'
      : 'portland';
    return this.read(field, (cell) => readDate(cell, dateOrder, zone) ?? undefined, 'a date');
  }

  /** What the row's value in each of these columns means. */
  meanings<Meaning>(columns: { at: number; meanings: Map<string, Meaning> }[]): (Meaning | undefined)[] {
    return columns.map(({ at, meanings }) => meanings.get(valueKey(valueIn(this.row.cells[at] ?? ''))));
  }
}

type NameField = 'name' | 'firstName' | 'lastName';

interface NameCells {
  has(field: NameField): boolean;
  text(field: NameField): string;
}

/** Beside a column of surnames alone, “Name” is the first name, unless it has the surname already. */
export function nameIn(cells: NameCells): string {
  const [name, first, last] = [cells.text('name'), cells.text('firstName'), cells.text('lastName')];
  if (!name) return cleanLine(`${first} ${last}`);
  if (cells.has('firstName') && cells.has('lastName')) return cleanLine(name);
  const added = (part: string): string =>
    ` ${name.toLowerCase().replaceAll(',', ' ')} `.includes(` ${part.toLowerCase()} `) ? '' : part;
  return cleanLine(`${added(first)} ${name} ${added(last)}`);
}

export function faultInName(cells: NameCells, name: string): RowFault | undefined {
  if (characterCount(name) > fieldLimits.name)
    return { reason: `Name is over ${fieldLimits.name} characters` };
  if (/\n.*@/s.test(cells.text('name') + cells.text('firstName') + cells.text('lastName'))) {
    return { reason: 'Name runs on into other rows. Look for a stray quotation mark' };
  }
  return undefined;
}
