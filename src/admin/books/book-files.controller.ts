import { Get, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { DataSource } from 'typeorm';
import { BookLines } from '../../books/book-lines.service.js';
import { Books } from '../../books/books.service.js';
import { figureKeys, figureName } from '../../club/books.js';
import { lineKinds, type CashFigure } from '../../club/cashbook.js';
import { club } from '../../club/club.js';
import { costLineInWords } from '../../club/costs.js';
import { Clock } from '../../config/clock.js';
import { CASH_LINES } from '../../memberships/cashbook/queries.js';
import { CsvExport, type Columns } from '../csv-export.service.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { MonthRange } from './books.dto.js';

/** As JSON, so that one column can hold both numbers and a word. A number is never quoted or marked as text. */
const dollars = (cents: string): string => `coalesce(to_jsonb(${cents}::numeric / 100), '"unknown"')`;

const monthColumns: Columns = {
  Month: `sums->>'month'`,
  ...Object.fromEntries(
    figureKeys.map((figure) => [
      figureName(figure),
      dollars(`(CASE WHEN sums#>'{${figure},unknown}' = '0' THEN sums#>>'{${figure},cents}' END)`),
    ]),
  ),
};

const ifOf = (figure: CashFigure): string => `CASE WHEN figure = '${figure}' THEN cents ELSE 0 END`;

/** The cashbook's lines and the lines of costs as one table, with a column for what each adds to each figure. */
const EVERY_LINE = `(
  SELECT (at AT TIME ZONE '${club.timeZone}')::date AS day, false AS is_cost, line.id AS turn, month,
    CAST(:words AS jsonb)->>kind AS what,
    coalesce(person.name, '') AS who, coalesce(person.email, '') AS email, nullif(method, 'opening') AS method,
    concat_ws(', ', CASE WHEN is_gift THEN 'Gift' END, CASE WHEN is_test THEN 'Test mode' END, stripe_id) AS note,
    ${ifOf('opening')} AS opening, ${ifOf('received')} AS received, ${ifOf('refunded')} AS refunded,
    ${ifOf('fees')} AS fees, ${ifOf('earned')} AS earned, 0 AS "cardCost", prepaid_cents AS prepaid, 0 AS stock, 0 AS owed
  FROM (${CASH_LINES}) AS line LEFT JOIN people AS person ON person.id = person_id WHERE month BETWEEN :first AND :last
  UNION ALL
  SELECT day, true, turn, month, what, partner, '', NULL, note, 0, 0, 0, 0, 0, "cardCost", 0, stock, owed
  FROM jsonb_to_recordset(:costs) AS cost (
    day date, turn bigint, month text, what text, partner text, note text, "cardCost" bigint, stock bigint, owed bigint))`;

const lineColumns: Columns = {
  Date: `to_char(day, 'YYYY-MM-DD')`,
  Month: 'month',
  What: 'what',
  Who: 'who',
  Email: 'email',
  'Paid by': 'method',
  Note: 'note',
  ...Object.fromEntries(
    figureKeys.map((figure) => {
      const cents = figure === 'margin' ? '(earned - fees - "cardCost")' : `"${figure}"`;
      return [figureName(figure), `nullif(${dollars(cents)}, '0')`];
    }),
  ),
};

const kindWords = JSON.stringify(
  Object.fromEntries(Object.entries(lineKinds).map(([kind, [, words]]) => [kind, words])),
);

/** The books as files, for the accountant. */
@DeskController('admin')
export class BookFilesController {
  constructor(
    private readonly database: DataSource,
    private readonly books: Books,
    private readonly lines: BookLines,
    private readonly csv: CsvExport,
    private readonly clock: Clock,
  ) {}

  @Get('books.csv')
  async exportMonths(
    @Query() range: MonthRange,
    @AtDesk() desk: Desk,
    @Res() response: Response,
  ): Promise<void> {
    const months = await this.books.months(...(await this.within(range)));
    const rows = this.database
      .createQueryBuilder()
      .from('(SELECT jsonb_array_elements(:months) AS sums)', 'months')
      .setParameter('months', JSON.stringify(months));
    await this.csv.send(response, 'books.csv', rows, monthColumns, () =>
      desk.record({ key: 'export.books' }),
    );
  }

  @Get('books/lines.csv')
  async exportLines(
    @Query() range: MonthRange,
    @AtDesk() desk: Desk,
    @Res() response: Response,
  ): Promise<void> {
    const [first, last] = await this.within(range);
    const costs = (await this.lines.costs(first, last)).map((line, turn) => ({
      ...line,
      turn,
      what: costLineInWords(line),
    }));
    const rows = this.database
      .createQueryBuilder()
      .from(EVERY_LINE, 'line')
      .setParameters({ first, last, words: kindWords, costs: JSON.stringify(costs) })
      .orderBy('month, day, is_cost, turn');
    await this.csv.send(response, `lines-${first}-to-${last}.csv`, rows, lineColumns, () =>
      desk.record({ key: 'export.book-lines' }),
    );
  }

  /** Two months in either order mean the same range. It never reaches beyond this month. */
  private async within({ from, to }: MonthRange): Promise<[first: string, last: string]> {
    const { month } = this.clock.today();
    const [first, last] = from && to && from > to ? [to, from] : [from, to];
    return [first || (await this.books.firstMonth()), last && last < month ? last : month];
  }
}
