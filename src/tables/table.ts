import { IMPORT_MEGABYTES } from '../club/import-fields.js';

export type CellType = 'text' | 'number' | 'date';

export interface TableRow {
  /** The line of a text file on which the row starts, or its number in a sheet. The first is 1. */
  line: number;
  /**
   * Trimmed, and otherwise exact. A workbook's number is the digits that the file stores, and its date
   * is `YYYY-MM-DD HH:mm:ss`.
   */
  cells: string[];
  /** Only a workbook's cells have types. */
  types?: CellType[];
  /** Set when the workbook has more than one sheet. */
  sheet?: string;
}

export interface TableLimits {
  /** A workbook counts as its unpacked size. */
  bytes: number;
  /** Not counting empty rows, or one header. */
  rows: number;
}

export const MEGABYTE = 1024 * 1024;

export const defaultLimits: TableLimits = { bytes: IMPORT_MEGABYTES * MEGABYTE, rows: 500_000 };

export const MOST_COLUMNS = 1000;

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
