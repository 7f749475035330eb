import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { CostSum, StatementLine, StatementMonth } from '../../club/costs.js';
import { addMonths } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { FIRST_DAY, PARTNER_NAMES, termsOn } from '../../partners/costs/stock-lines.js';
import { costLines, countedLines } from './cost-lines.js';
import { statementOf } from './statement.js';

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

export interface BatchStock {
  partnerId: string;
  name: string;
  batchId: string;
  cards: number;
  /** Null while its cost is unknown. */
  cents: number | null;
}

/** A month's lines, summed for one batch whose cost is unknown, or else for all the others. */
interface MonthSums {
  month: string;
  unknownBatch: string | null;
  /** False where all that was lost was also taken back, whatever the cards cost. */
  hasCost: boolean;
  cost: number;
  stock: number;
  owed: number;
}

const UNKNOWN_BATCH = 'CASE WHEN NOT is_known THEN batch_id END';

/** What the cards have cost, and what is owed for them. Every screen and export gets those figures here. */
@Injectable()
export class CardCosts {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  /** For each month from `first` to `last`. */
  async byMonth(
    first: string,
    last: string,
    manager: EntityManager = this.database.manager,
  ): Promise<Map<string, MonthCosts>> {
    const sums = await manager.query<MonthSums[]>(
      `SELECT month, ${UNKNOWN_BATCH} AS "unknownBatch",
         sum(cost) <> 0 OR bool_or(cost <> 0 AND kind IN ('sent', 'spent')) AS "hasCost",
         sum(cost) AS cost, sum(stock) AS stock, sum(owed) AS owed
       FROM (${this.lines()}) AS line GROUP BY 1, 2`,
    );
    const months = new Map<string, MonthCosts>();
    for (let month = first; month <= last; month = addMonths(month, 1)) {
      const soFar = sums.filter((sum) => sum.month <= month);
      const own = soFar.filter((sum) => sum.month === month && sum.hasCost);
      const cents = own.find(({ unknownBatch }) => !unknownBatch)?.cost ?? 0;
      months.set(month, {
        cardCost: { cents, unknown: own.filter(({ unknownBatch }) => unknownBatch).length },
        stock: balance(soFar, 'stock'),
        owed: balance(soFar, 'owed'),
      });
    }
    return months;
  }

  async firstMonth(manager: EntityManager = this.database.manager): Promise<string | undefined> {
    const [{ month }] = await manager.query<[{ month: string | null }]>(
      `SELECT to_char(${FIRST_DAY}, 'YYYY-MM') AS month`,
    );
    return month ?? undefined;
  }

  /** At a month's end, the largest first. A partner who is owed nothing is left out. */
  owedByPartner(month: string, manager: EntityManager = this.database.manager): Promise<PartnerBalance[]> {
    return manager.query(
      `SELECT partner_id AS "partnerId", name, coalesce(sum(owed) FILTER (WHERE unknown_batch IS NULL), 0) AS cents,
         count(unknown_batch)::int AS unknown
       FROM (
         SELECT partner_id, ${UNKNOWN_BATCH} AS unknown_batch, sum(owed) AS owed FROM (${this.lines()}) AS line
         WHERE month <= $1 GROUP BY 1, 2 HAVING sum(owed) <> 0
       ) AS part JOIN (${PARTNER_NAMES}) AS partner ON partner.id = partner_id
       GROUP BY 1, 2 ORDER BY cents DESC, name`,
      [month],
    );
  }

  /** What Stock is made of at a month's end. */
  stockByBatch(month: string, manager: EntityManager = this.database.manager): Promise<BatchStock[]> {
    return manager.query(
      `SELECT partner_id AS "partnerId", name, batch_id AS "batchId", (stock / coalesce(cost_cents, 1))::int AS cards,
         CASE WHEN cost_cents IS NOT NULL THEN stock END AS cents
       FROM (
         SELECT partner_id, batch_id, sum(stock) AS stock, min(day) AS added_on, max(day) AS changed_on
         FROM (${this.lines()}) AS line WHERE month <= $1 GROUP BY 1, 2 HAVING sum(stock) <> 0
       ) AS batch JOIN (${PARTNER_NAMES}) AS partner ON partner.id = partner_id
       LEFT JOIN LATERAL (${termsOn('batch.batch_id', 'changed_on')}) AS terms ON true ORDER BY name, added_on, batch_id`,
      [month],
    );
  }

  /** Each month in which cards were sent or spent, or the balance changed. Newest first. */
  async statement(
    partnerId: string,
    manager: EntityManager = this.database.manager,
  ): Promise<StatementMonth[]> {
    const lines = await manager.query<StatementLine[]>(
      `SELECT to_char(day, 'YYYY-MM-DD') AS day, kind, cards, value_cents AS "valueCents", batch_id AS "batchId",
         payout_id AS "payoutId", note, owed_cents AS "owedCents"
       FROM (${costLines(this.clock.today().date)}) AS line
       WHERE partner_id = $1 AND (kind IN ('sent', 'spent') OR owed_cents IS DISTINCT FROM 0)
       ORDER BY day, array_position('{correction, sent, spent, payout, reversal}', kind), batch_id, payout_id`,
      [partnerId],
    );
    return statementOf(lines);
  }

  private lines(): string {
    return countedLines(this.clock.today().date);
  }
}

function balance(sums: MonthSums[], figure: 'stock' | 'owed'): CostSum {
  const totals = new Map<string | null, number>();
  for (const sum of sums) totals.set(sum.unknownBatch, (totals.get(sum.unknownBatch) ?? 0) + sum[figure]);
  const unknown = [...totals].filter(([batchId, total]) => batchId && total !== 0).length;
  return { cents: totals.get(null) ?? 0, unknown };
}
