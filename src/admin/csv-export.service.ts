import { pipeline } from 'node:stream/promises';
import { Injectable } from '@nestjs/common';
import { stringify } from 'csv-stringify';
import type { Response } from 'express';
import { DataSource, type ObjectLiteral, type SelectQueryBuilder } from 'typeorm';
import { club } from '../club/club.js';
import { Busy } from '../club/errors.js';
import { Settings } from '../config/settings.js';
import { streamRows } from '../database/stream-rows.js';

/** Each column's heading, and the SQL that fills it. */
export type Columns = Record<string, string>;

/** The same for headings that come from a file, which may be repeated or empty. */
type ColumnList = [heading: string, sql: string][];

export const timeColumn = (column: string): string =>
  `to_char(${column} AT TIME ZONE '${club.timeZone}', 'YYYY-MM-DD HH24:MI')`;

export const yesNoColumn = (column: string): string => `CASE WHEN ${column} THEN 'yes' ELSE 'no' END`;

@Injectable()
export class CsvExport {
  /** An export holds a database connection while its reader downloads, so both their number and time are bounded. */
  readonly limits: { atOnce: number; stalledMs: number; totalMs: number };
  private running = 0;

  constructor(
    private readonly database: DataSource,
    { databasePoolSize }: Settings,
  ) {
    this.limits = { atOnce: databasePoolSize < 6 ? 1 : 2, stalledMs: 30_000, totalMs: 10 * 60_000 };
  }

  /**
   * Streams a query's rows, so an export takes the same memory whatever its length.
   * `onStart` runs first, unless the export is refused.
   */
  async send<Row extends ObjectLiteral>(
    response: Response,
    filename: string,
    query: SelectQueryBuilder<Row>,
    columns: Columns | ColumnList,
    onStart?: () => Promise<unknown>,
  ): Promise<void> {
    if (this.running >= this.limits.atOnce) {
      throw new Busy('Other exports are still downloading. Please try again when they are done.', 30);
    }
    this.running += 1;
    try {
      await onStart?.();
      await this.stream(response, filename, query, columns);
    } finally {
      this.running -= 1;
    }
  }

  private async stream<Row extends ObjectLiteral>(
    response: Response,
    filename: string,
    query: SelectQueryBuilder<Row>,
    columns: Columns | ColumnList,
  ): Promise<void> {
    query.select([]);
    const listed = Array.isArray(columns) ? columns : Object.entries(columns);
    listed.forEach(([, sql], at) => query.addSelect(sql, `column${at}`));

    // The BOM makes Excel read UTF-8, and a cell that starts like a formula is marked as text.
    const csv = stringify({
      bom: true,
      escape_formulas: true,
      header: true,
      columns: listed.map(([header], at) => ({ key: `column${at}`, header })),
      quoted_string: true,
      record_delimiter: 'windows',
    });
    await streamRows(this.database, query.getQueryAndParameters(), this.limits.totalMs, (rows) => {
      response.attachment(filename).setTimeout(this.limits.stalledMs, () => response.destroy());
      return pipeline(rows, csv, response).catch(unlessCanceled);
    });
  }
}

/** An operator who stops a download has done nothing wrong. */
function unlessCanceled(error: unknown): void {
  if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
}
