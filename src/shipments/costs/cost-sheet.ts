import type { CostSum } from '../../club/costs.js';
import { addMonths } from '../../club/shipment-dates.js';

export interface MonthCosts {
  cardCost: CostSum;
  /** This and `owed` are as at the month's end. */
  stock: CostSum;
  owed: CostSum;
}

export interface PartnerBalance extends CostSum {
  partnerId: string;
  name: string;
}

/** A partner's lines of one month, summed for one batch whose cost is unknown, or else for all the others. */
export interface MonthSums {
  month: string;
  partnerId: string;
  name: string;
  unknownBatch: string | null;
  /** False where all that was lost was also taken back, whatever the cards cost. */
  hasCost: boolean;
  cost: number;
  stock: number;
  owed: number;
}

/** The cards' side of the books. Working it out reads every batch, so a page does that once, and asks this for each figure. */
export class CostSheet {
  constructor(private readonly sums: MonthSums[]) {}

  /** For each month from `first` to `last`. */
  byMonth(first: string, last: string): Map<string, MonthCosts> {
    const months = new Map<string, MonthCosts>();
    for (let month = first; month <= last; month = addMonths(month, 1)) {
      const soFar = this.sums.filter((sum) => sum.month <= month);
      const own = soFar.filter((sum) => sum.month === month && sum.hasCost);
      const known = own.filter(({ unknownBatch }) => !unknownBatch);
      months.set(month, {
        cardCost: {
          cents: known.reduce((cents, { cost }) => cents + cost, 0),
          unknown: own.length - known.length,
        },
        stock: balance(soFar, 'stock'),
        owed: balance(soFar, 'owed'),
      });
    }
    return months;
  }

  /** At a month's end, the largest first. A partner who is owed nothing is left out. */
  owedByPartner(month: string): PartnerBalance[] {
    const soFar = this.sums.filter((sum) => sum.month <= month);
    return [...new Map(soFar.map(({ partnerId, name }) => [partnerId, name]))]
      .map(([partnerId, name]) => {
        const theirs = soFar.filter((sum) => sum.partnerId === partnerId);
        return { partnerId, name, ...balance(theirs, 'owed') };
      })
      .filter(({ cents, unknown }) => cents !== 0 || unknown > 0)
      .sort((a, b) => b.cents - a.cents || a.name.localeCompare(b.name, 'en-US'));
  }
}

function balance(sums: MonthSums[], figure: 'stock' | 'owed'): CostSum {
  const totals = new Map<string | null, number>();
  for (const sum of sums) totals.set(sum.unknownBatch, (totals.get(sum.unknownBatch) ?? 0) + sum[figure]);
  const unknown = [...totals].filter(([batchId, total]) => batchId && total !== 0).length;
  return { cents: totals.get(null) ?? 0, unknown };
}
