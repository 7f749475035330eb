import { Body, Get, Post, Query } from '@nestjs/common';
import { Books } from '../../books/books.service.js';
import { NotFound } from '../../club/errors.js';
import { centsIn } from '../../club/money.js';
import { addMonths } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { Openings } from '../../memberships/ledger/openings.service.js';
import { Reviews } from '../../memberships/stripe/reviews.service.js';
import { CardCosts } from '../../shipments/costs/card-costs.service.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { found } from '../record-in-path.js';
import { BookRows } from './book-rows.service.js';
import { LinesFilter, MonthFilter, MonthlyWorthDto } from './books.dto.js';

const CHART_MONTHS = 12;

/** A month of the books, and the rows behind each of its figures. */
@DeskController('admin/books')
export class BooksController {
  constructor(
    private readonly books: Books,
    private readonly rows: BookRows,
    private readonly costs: CardCosts,
    private readonly openings: Openings,
    private readonly reviews: Reviews,
    private readonly clock: Clock,
  ) {}

  @Get()
  async show(@Query() filter: MonthFilter): Promise<Answer> {
    const [month, thisMonth] = [this.monthOf(filter), this.clock.today().month];
    const last = month > addMonths(thisMonth, -CHART_MONTHS) ? thisMonth : month;
    const sheet = await this.costs.sheet();
    const owed = sheet.owedByPartner(thisMonth);
    const [year, firstMonth, doubts, hasReviews] = await Promise.all([
      this.books.months(addMonths(last, 1 - CHART_MONTHS), last, sheet),
      this.books.firstMonth(),
      this.books.doubts(),
      this.reviews.anyOpen(),
    ]);
    const shown = found(year.find((one) => one.month === month));
    return page('admin/books/books', { shown, year, firstMonth, thisMonth, owed, ...doubts, hasReviews });
  }

  @Get('lines')
  async lines(@Query() filter: LinesFilter): Promise<Answer> {
    const [month, { figure }] = [this.monthOf(filter), filter];
    const [before, shown] = await this.books.months(addMonths(month, -1), month);
    return page('admin/books/lines', {
      month,
      figure,
      isOver: month < this.clock.today().month,
      sum: found(shown)[figure],
      list: await this.rows.of(month, figure, filter.page, found(before)),
    });
  }

  @Post('openings')
  @Form({ page: () => page('admin/books/openings', {}) })
  valueOpenings(@Body() { amount }: MonthlyWorthDto, @AtDesk() desk: Desk): Promise<Answer> {
    const cents = centsIn(amount) ?? 0;
    return desk.perform({ key: 'openings.valued', back: '/admin/books' }, async (transaction) => {
      const count = await this.openings.valueUnknown(transaction, cents);
      return count > 0 && { facts: { count, cents } };
    });
  }

  private monthOf({ month }: MonthFilter): string {
    const { month: thisMonth } = this.clock.today();
    if (month > thisMonth) throw new NotFound();
    return month || thisMonth;
  }
}
