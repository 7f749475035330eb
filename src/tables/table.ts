import { IMPORT_MEGABYTES } from '../club/import-fields.js';

export type CellType = 'text' | 'number' | 'date';

export interface TableRow {
  /** The line of a text file on which the row starts, or its number in a sheet. The first is 1. */
  line: number;
  /**
   * Trimmed, up to the last that is filled, and as a sheet shows them. A number with no format is the digits that
   * the file stores. A date is `YYYY-MM-DD HH:mm:ss`, or `Dec 2027` where its format shows no day.
   */
  cells: string[];
  /** Only a workbook's cells have types. */
  types?: CellType[];
  /** What a workbook's number cells store, such as `25.5` under `$26`. */
  numbers?: (string | undefined)[];
  /** Where a workbook's cells lead. They are not checked, and need not be web addresses. */
  links?: (string | undefined)[];
  /** The sheet hides this row, as a filter does. */
  hidden?: true;
  /** Set when the workbook has more than one sheet. */
  sheet?: string;
}

export interface TableLimits {
  /** Of the file, of a workbook once it is unpacked, and of the text in all the cells. */
  bytes: number;
  /** Not counting empty rows, or one header. */
  rows: number;
}

export const MEGABYTE = 1024 * 1024;

export const defaultLimits: TableLimits = { bytes: IMPORT_MEGABYTES * MEGABYTE, rows: 500_000 };

export const MOST_COLUMNS = 500;
export const MOST_CELL_CHARACTERS = 10_000;

/** A table may have this many cells for each row that its limits allow, however they are spread. */
export const CELLS_PER_ROW = 20;

/** A file that cannot be read as a table. The message tells the operator why, and what to do. */
export class TableError extends Error {}

export const tooManyRows = ({ rows }: TableLimits): TableError =>
  new TableError(
    `This file has over ${rows.toLocaleString('en-US')} rows. Split it into smaller files, and bring each one.`,
  );

export const tooLarge = ({ bytes }: TableLimits, when = ''): TableError =>
  new TableError(
    `This file is over ${bytes / MEGABYTE} MB${when}. Split it into smaller files, and bring each one.`,
  );

export const tooManyCells = ({ rows }: TableLimits): TableError =>
  new TableError(
    `This file has over ${(rows * CELLS_PER_ROW).toLocaleString('en-US')} cells. Delete the columns that are not needed, or split it into smaller files.`,
  );

export const tooWide = (line: number): TableError =>
  new TableError(`Line ${line} has over ${MOST_COLUMNS} columns. Delete those that are not needed.`);

export const cellTooLong = (line?: number): TableError =>
  new TableError(
    `${line ? `Line ${line}` : 'This file'} has a cell of over ${MOST_CELL_CHARACTERS.toLocaleString('en-US')} characters. Shorten it, or delete its column.`,
  );
