import type { Violations } from '../../verdict.js';
import type { Card } from './balances.js';
import { endOf, monthAfter, monthOf } from './calendar.js';
import { standingAt, termsAt, type Lot, type Standing } from './card-costs.js';
import { cashLinesOf, type CashFigure } from './cash.js';
import type { Evidence } from './evidence.js';
import { centsOf, dollarsOf, type Row } from './trade.js';

const FLOWS = ['Opening', 'Received', 'Refunded', 'Fees', 'Earned', 'Card cost', 'Margin'] as const;
/** As they stand at a month's end. */
const BALANCES = ['Prepaid', 'Stock', 'Owed to partners'] as const;
const FIGURES = [...FLOWS, ...BALANCES];
const UNKNOWN = 'unknown';

type Figure = (typeof FIGURES)[number];

const sum = <Item>(items: Item[], cents: (item: Item) => number): number =>
  items.reduce((total, item) => total + cents(item), 0);

const lastMomentOf = (month: string): Date => new Date(endOf(month).getTime() - 1);

/** Each month's books, worked out from the outside records by what each figure is said to mean. */
export class Books {
  private readonly lots: Lot[];
  private readonly cash = new Map<string, number>();
  private readonly months: string[] = [];
  private readonly due: Map<string, Record<Figure, number>>;

  constructor(
    private readonly evidence: Evidence,
    cards: Card[],
  ) {
    const { trade, diary, ended } = evidence;
    this.lots = trade.batches.map((batch) => ({
      batch,
      sent: cards.filter((card) => card.batch === batch),
      closed: trade.closures.get(batch.partner),
    }));
    for (const { month, figure, cents } of cashLinesOf(evidence))
      this.cash.set(`${month} ${figure}`, this.cashOf(month, figure) + cents);
    for (
      let month = monthOf(diary.deeds[0]?.date ?? ended);
      month <= monthOf(ended);
      month = monthAfter(month)
    )
      this.months.push(month);
    this.due = new Map(this.months.map((month) => [month, this.workOut(month)]));
  }

  /** The figures that were worked out, in dollars over the whole year, and what only the readings can show. */
  figures(): Record<string, number> {
    const { closings, booksFile } = this.evidence.trade;
    const unknownIn = (rows: Row[]): number =>
      rows.flatMap(Object.values).filter((cell) => cell === UNKNOWN).length;
    const overTheYear = (figure: Figure): number =>
      sum([...this.due.values()], (month) => month[figure]) / 100;
    return {
      ...Object.fromEntries(FLOWS.map((figure) => [`dollars of ${figure}`, overTheYear(figure)])),
      'unknown figures filled in': sum(closings, ({ rows }) => unknownIn(rows)) - unknownIn(booksFile),
    };
  }

  violations(): Violations {
    const { trade, ended } = this.evidence;
    return {
      'A wrong figure in books.csv': this.wrongIn(trade.booksFile, ended, this.months),
      'A wrong figure on a month’s page': this.wrongIn(trade.booksPages, ended, this.months),
      'Lines for the accountant that add up to another figure': this.wrongIn(
        this.addedUp(),
        ended,
        this.months,
      ),
      'A wrong figure as its month closed': trade.closings.flatMap(({ rows, date }) =>
        this.wrongIn(
          rows,
          date,
          this.months.filter((month) => monthAfter(month) === monthOf(date)),
        ),
      ),
      'A month that was over, and changed': this.changed(),
      'A partner’s page that owes another sum': [...trade.partnerPages]
        .map(([name, { owedCents }]) => ({ name, owedCents, due: this.owedAt(ended, (one) => one === name) }))
        .filter(({ owedCents, due }) => owedCents !== due)
        .map(({ name, owedCents, due }) => `${dollarsOf(owedCents)} to ${name}, for ${dollarsOf(due)}`),
    };
  }

  private cashOf(month: string, figure: CashFigure): number {
    return this.cash.get(`${month} ${figure}`) ?? 0;
  }

  /** The last month goes only as far as the drill did. */
  private endOf(month: string): Date {
    return month < monthOf(this.evidence.ended) ? lastMomentOf(month) : this.evidence.ended;
  }

  private soFar(part: keyof Standing, date: Date, lots = this.lots): number {
    return sum(lots, (lot) => standingAt(lot, date, termsAt(lot.batch, date))[part]);
  }

  private owedAt(date: Date, isWanted: (partner: string) => boolean): number {
    const lots = this.lots.filter(({ batch }) => isWanted(batch.partner));
    const payouts = this.evidence.trade.payouts.filter((one) => one.date <= date && isWanted(one.partner));
    return this.soFar('payable', date, lots) - sum(payouts, ({ cents }) => cents);
  }

  private workOut(month: string): Record<Figure, number> {
    const [before, end] = [lastMomentOf(monthAfter(month, -1)), this.endOf(month)];
    const own = (figure: CashFigure): number => this.cashOf(month, figure);
    const toDate = (figure: CashFigure): number =>
      sum(this.months, (one) => (one <= month ? this.cashOf(one, figure) : 0));
    const cardCost = this.soFar('cost', end) - this.soFar('cost', before);
    return {
      Opening: own('Opening'),
      Received: own('Received'),
      Refunded: own('Refunded'),
      Fees: own('Fees'),
      Earned: own('Earned'),
      'Card cost': cardCost,
      Margin: own('Earned') - cardCost - own('Fees'),
      Prepaid: toDate('Opening') + toDate('Received') - toDate('Refunded') - toDate('Earned'),
      Stock: this.soFar('stock', end),
      'Owed to partners': this.owedAt(end, () => true),
    };
  }

  /** The figures that hang on a batch whose terms the operator had yet to type when the books were read. */
  private unknownIn(month: string, read: Date): Figure[] {
    const [before, end] = [lastMomentOf(monthAfter(month, -1)), this.endOf(month)];
    const untyped = this.lots.filter(({ batch: { costs } }) => !costs.some(({ date }) => date < read));
    return untyped.flatMap((lot) =>
      (['bought', 'sent'] as const).flatMap((payable): Figure[] => {
        const at = (date: Date): Standing => standingAt(lot, date, { payable, cents: 1 });
        return [
          ...(at(end).cost === at(before).cost ? [] : (['Card cost', 'Margin'] as const)),
          ...(at(end).stock === 0 ? [] : (['Stock'] as const)),
          ...(at(end).payable === 0 ? [] : (['Owed to partners'] as const)),
        ];
      }),
    );
  }

  private wrongIn(rows: Row[], read: Date, months: string[]): string[] {
    return months.flatMap((month) => {
      const [row, unknown] = [rows.find(({ Month }) => Month === month), this.unknownIn(month, read)];
      return FIGURES.flatMap((figure) => {
        const cell = row?.[figure] ?? 'missing';
        const shown = /\d/.test(cell) ? dollarsOf(centsOf(cell)) : cell;
        const due = unknown.includes(figure) ? UNKNOWN : dollarsOf(this.due.get(month)?.[figure] ?? NaN);
        return shown === due ? [] : `${figure} of ${month} is ${shown}, and should be ${due}`;
      });
    });
  }

  /** A line has what it adds to each figure, so a balance is the sum of all lines so far. */
  private addedUp(): Row[] {
    const { linesFile } = this.evidence.trade;
    return this.months.map((month) => {
      const total = (figure: Figure, counts: (ofLine: string) => boolean): [Figure, string] => [
        figure,
        dollarsOf(sum(linesFile, (line) => (counts(line.Month ?? '') ? centsOf(line[figure] ?? '') : 0))),
      ];
      return {
        Month: month,
        ...Object.fromEntries(FLOWS.map((figure) => total(figure, (ofLine) => ofLine === month))),
        ...Object.fromEntries(BALANCES.map((figure) => total(figure, (ofLine) => ofLine <= month))),
      };
    });
  }

  /** Holds every reading against the last one. Only an unknown may have become something else. */
  private changed(): string[] {
    const { closings, booksFile } = this.evidence.trade;
    return closings.flatMap(({ date, rows }) =>
      rows
        .filter(({ Month = '' }) => Month < monthOf(date))
        .flatMap((row) => {
          const last = booksFile.find(({ Month }) => Month === row.Month) ?? {};
          return FIGURES.filter((figure) => row[figure] !== UNKNOWN && row[figure] !== last[figure]).map(
            (figure) =>
              `${figure} of ${row.Month ?? ''} was ${row[figure] ?? ''} in ${monthOf(date)}, and ${last[figure] ?? 'missing'} at the end`,
          );
        }),
    );
  }
}
