import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { club } from '../../club/club.js';
import type { CostTerms } from '../../club/costs.js';
import { NotFound } from '../../club/errors.js';
import { Clock } from '../../config/clock.js';
import { termsOn } from '../costs/stock-lines.js';
import { CardCode } from './card-code.entity.js';
import { CodeBatch } from './code-batch.entity.js';
import { inStockOn, LEAST_DAYS_LEFT } from './stock.service.js';

export type CodeState = 'in-stock' | 'sent' | 'expired' | 'withdrawn';

export interface StockCounts {
  inStock: number;
  inStockCents: number;
  sent: number;
  sentCents: number;
  /** Also those with too few days left to be sent. */
  expired: number;
  withdrawn: number;
  /** The soonest last day among those in stock. */
  nextExpiry: string | null;
}

export interface BatchSummary extends CodeBatch, StockCounts {
  leastCents: number;
  mostCents: number;
  /** Null while its cost is unknown. */
  terms: CostTerms | null;
}

/** `$2` is today. */
const COUNTS = `
  count(value_cents) FILTER (WHERE ${inStockOn('$2')})::int AS "inStock",
  coalesce(sum(value_cents) FILTER (WHERE ${inStockOn('$2')}), 0)::float8 AS "inStockCents",
  count(sent_at)::int AS sent,
  coalesce(sum(value_cents) FILTER (WHERE sent_at IS NOT NULL), 0)::float8 AS "sentCents",
  count(*) FILTER (WHERE sent_at IS NULL AND withdrawn_at IS NULL AND NOT (${inStockOn('$2')}))::int AS expired,
  count(withdrawn_at)::int AS withdrawn,
  to_char(min(expires_on) FILTER (WHERE ${inStockOn('$2')}), 'YYYY-MM-DD') AS "nextExpiry"`;

/** What the desk shows of the stock. Nothing here reads a code. */
@Injectable()
export class StockReports {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  async counts(partnerIds: string[]): Promise<Map<string, StockCounts>> {
    const rows = await this.database.query<(StockCounts & { id: string })[]>(
      `SELECT partners.id, ${COUNTS} FROM partners LEFT JOIN card_codes ON partner_id = partners.id
       WHERE partners.id = ANY($1) GROUP BY partners.id`,
      [partnerIds, this.clock.today().date],
    );
    return new Map(rows.map(({ id, ...counts }) => [id, counts]));
  }

  /** Newest first. */
  batchesOf(partnerId: string): Promise<BatchSummary[]> {
    return this.batches('batch.partner_id = $1', partnerId);
  }

  async batch(id: string): Promise<BatchSummary | undefined> {
    return (await this.batches('batch.id = $1', id))[0];
  }

  /** Those whose cost is unknown. One that was withdrawn whole in the month that it came is in no month's books. */
  withoutCost(): Promise<BatchSummary[]> {
    return this.batches(
      `NOT EXISTS (SELECT FROM batch_terms WHERE batch_id = batch.id) AND EXISTS (
         SELECT FROM code_lots WHERE batch_id = batch.id AND cards > 0
           AND (fate <> 'withdrawn' OR date_trunc('month', left_on::timestamp) > created_at AT TIME ZONE $1))`,
      club.timeZone,
    );
  }

  codesOf(batchId: string): SelectQueryBuilder<CardCode> {
    return this.database.createQueryBuilder(CardCode, 'row').where({ batchId }).orderBy('row.number');
  }

  code(id: string): Promise<CardCode | null> {
    return this.database.manager.findOneBy(CardCode, { id });
  }

  /** What a cart with no till must honor. A partner's own codes get no sheet, and are shown one at a time. */
  async sheetIds(manager: EntityManager, { id, madeByClub }: CodeBatch): Promise<string[]> {
    if (!madeByClub) throw new NotFound();
    const where = { batchId: id, withdrawnAt: IsNull() };
    return (await manager.find(CardCode, { where, select: { id: true } })).map(({ id }) => id);
  }

  stateOf({ sentAt, withdrawnAt, expiresOn }: CardCode): CodeState {
    if (sentAt) return 'sent';
    if (withdrawnAt) return 'withdrawn';
    const daysLeft = expiresOn
      ? (Date.parse(expiresOn) - Date.parse(this.clock.today().date)) / 86_400_000
      : Infinity;
    return daysLeft < LEAST_DAYS_LEFT ? 'expired' : 'in-stock';
  }

  private batches(condition: string, value: string): Promise<BatchSummary[]> {
    return this.database.query(
      `SELECT batch.id, batch.partner_id AS "partnerId", made_by_club AS "madeByClub", damaged,
         created_at AS "createdAt", min(value_cents) AS "leastCents", max(value_cents) AS "mostCents", ${COUNTS},
         (SELECT json_build_object('costCents', cost_cents, 'payable', payable)
          FROM (${termsOn('batch.id', "'infinity'")}) AS terms) AS terms
       FROM code_batches AS batch JOIN card_codes ON batch_id = batch.id
       WHERE ${condition} GROUP BY batch.id ORDER BY min(number) DESC`,
      [value, this.clock.today().date],
    );
  }
}
