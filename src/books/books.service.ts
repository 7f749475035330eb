import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { BookMonth, MonthSoFar, Sum } from '../club/books.js';
import type { CashFigure } from '../club/cashbook.js';
import { Clock } from '../config/clock.js';
import { CASH_TOTALS } from '../memberships/cashbook/queries.js';
import { CardCosts } from '../shipments/costs/card-costs.service.js';
import type { CostSheet } from '../shipments/costs/cost-sheet.js';

interface CashTotal extends Sum {
  month: string;
  figure: CashFigure;
  hasTestMoney: boolean;
}

function net(plus: Sum[], minus: Sum[] = []): Sum {
  const total = (sums: Sum[], part: keyof Sum): number => sums.reduce((all, sum) => all + sum[part], 0);
  return {
    cents: total(plus, 'cents') - total(minus, 'cents'),
    unknown: total([...plus, ...minus], 'unknown'),
  };
}

const only = (totals: CashTotal[], ...wanted: CashFigure[]): Sum[] =>
  totals.filter(({ figure }) => wanted.includes(figure));

/** The club's figures by month. Every screen and file gets them here. */
@Injectable()
export class Books {
  constructor(
    private readonly database: DataSource,
    private readonly costs: CardCosts,
    private readonly clock: Clock,
  ) {}

  /** Each month from `first` to `last`. A page that has read the costs already hands them in. */
  async months(first: string, last: string, sheet?: CostSheet): Promise<BookMonth[]> {
    const [cash, costs] = await Promise.all([this.cash(), sheet ?? this.costs.sheet()]);
    return [...costs.byMonth(first, last)].map(([month, { cardCost, stock, owed }]) => {
      const soFar = cash.filter((total) => total.month <= month);
      const own = soFar.filter((total) => total.month === month);
      const [fees, earned] = [net(only(own, 'fees')), net(only(own, 'earned'))];
      return {
        month,
        opening: net(only(own, 'opening')),
        received: net(only(own, 'received')),
        refunded: net(only(own, 'refunded')),
        fees,
        earned,
        cardCost,
        margin: net([earned], [cardCost, fees]),
        prepaid: net(only(soFar, 'opening', 'received'), only(soFar, 'refunded', 'earned')),
        stock,
        owed,
      };
    });
  }

  /** For the overview, which has no need of what the cards cost. */
  async thisMonth(): Promise<MonthSoFar> {
    const { month } = this.clock.today();
    const own = (await this.cash()).filter((total) => total.month === month);
    return { month, received: net(only(own, 'received')), earned: net(only(own, 'earned')) };
  }

  /** The month of the first line, or this one while there is none. */
  async firstMonth(): Promise<string> {
    const [cash, costs] = await Promise.all([this.cash(), this.costs.firstMonth()]);
    const months = [...cash.map(({ month }) => month), ...(costs ? [costs] : [])];
    return months.reduce((first, month) => (month < first ? month : first), this.clock.today().month);
  }

  /** What holds for all months: whether play money is counted, and how many opening amounts are not known. */
  async doubts(): Promise<{ hasTestMoney: boolean; unknownOpenings: number }> {
    const cash = await this.cash();
    return {
      hasTestMoney: cash.some(({ hasTestMoney }) => hasTestMoney),
      unknownOpenings: net(only(cash, 'opening')).unknown,
    };
  }

  private cash(): Promise<CashTotal[]> {
    return this.database.query(
      `SELECT month, figure, cents, unknown, has_test_money AS "hasTestMoney" FROM (${CASH_TOTALS}) AS totals`,
    );
  }
}
