import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { StatementLine, StatementMonth } from '../../club/costs.js';
import { Clock } from '../../config/clock.js';
import { FIRST_DAY, PARTNER_NAMES, termsOn } from '../../partners/costs/stock-lines.js';
import { costLines, countedLines } from './cost-lines.js';
import { CostSheet, type MonthCosts, type MonthSums, type PartnerBalance } from './cost-sheet.js';
import { statementOf } from './statement.js';

export interface BatchStock {
  partnerId: string;
  name: string;
  batchId: string;
  cards: number;
  /** Null while its cost is unknown. */
  cents: number | null;
}

/** What the cards have cost, and what is owed for them. Every screen and export gets those figures here. */
@Injectable()
export class CardCosts {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  async sheet(manager: EntityManager = this.database.manager): Promise<CostSheet> {
    const sums = await manager.query<MonthSums[]>(
      `SELECT sums.*, name FROM (
         SELECT month, partner_id AS "partnerId", CASE WHEN NOT is_known THEN batch_id END AS "unknownBatch",
           sum(cost) <> 0 OR bool_or(cost <> 0 AND kind IN ('sent', 'spent')) AS "hasCost",
           sum(cost) AS cost, sum(stock) AS stock, sum(owed) AS owed
         FROM (${this.lines()}) AS line GROUP BY 1, 2, 3
       ) AS sums JOIN (${PARTNER_NAMES}) AS partner ON partner.id = "partnerId"`,
    );
    return new CostSheet(sums);
  }

  async byMonth(first: string, last: string, manager?: EntityManager): Promise<Map<string, MonthCosts>> {
    return (await this.sheet(manager)).byMonth(first, last);
  }

  async owedByPartner(month: string, manager?: EntityManager): Promise<PartnerBalance[]> {
    return (await this.sheet(manager)).owedByPartner(month);
  }

  async firstMonth(manager: EntityManager = this.database.manager): Promise<string | undefined> {
    const [{ month }] = await manager.query<[{ month: string | null }]>(
      `SELECT to_char(${FIRST_DAY}, 'YYYY-MM') AS month`,
    );
    return month ?? undefined;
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
