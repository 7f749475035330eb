import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { club } from '../../club/club.js';
import type { CostTerms } from '../../club/costs.js';
import { NotFound } from '../../club/errors.js';
import { Clock } from '../../config/clock.js';
import { termsOn } from '../costs/stock-lines.js';
import { CardCode } from './card-code.entity.js';
import { CodeBatch } from './code-batch.entity.js';
import { lotInStockOn, LEAST_DAYS_LEFT } from './stock.service.js';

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

const IN_STOCK = lotInStockOn('$2');

const sumOf = (column: 'cards' | 'value_cents', lots: string): string =>
  `coalesce(sum(${column}) FILTER (WHERE ${lots}), 0)::float8`;

/** Of rows of `code_lots`. `$2` is today. */
const COUNTS = `
  ${sumOf('cards', IN_STOCK)} AS "inStock", ${sumOf('value_cents', IN_STOCK)} AS "inStockCents",
  ${sumOf('cards', `fate = 'sent'`)} AS sent, ${sumOf('value_cents', `fate = 'sent'`)} AS "sentCents",
  ${sumOf('cards', `fate = 'unsent' AND NOT (${IN_STOCK})`)} AS expired,
  ${sumOf('cards', `fate IN ('withdrawn', 'set-aside')`)} AS withdrawn,
  to_char(min(expires_on) FILTER (WHERE ${IN_STOCK} AND cards > 0 AND isfinite(expires_on)), 'YYYY-MM-DD') AS "nextExpiry"`;

/** What the desk shows of the stock. Nothing here reads a code. */
@Injectable()
export class StockReports {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  async counts(partnerIds: string[]): Promise<Map<string, StockCounts>> {
    const rows = await this.database.query<(StockCounts & { id: string })[]>(
      `SELECT partners.id, ${COUNTS} FROM partners
       LEFT JOIN (code_batches JOIN code_lots ON batch_id = code_batches.id) ON partner_id = partners.id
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
         created_at AS "createdAt", least_cents AS "leastCents", most_cents AS "mostCents", counts.*,
         (SELECT json_build_object('costCents', cost_cents, 'payable', payable)
          FROM (${termsOn('batch.id', "'infinity'")}) AS terms) AS terms
       FROM code_batches AS batch,
         LATERAL (SELECT ${COUNTS} FROM code_lots WHERE batch_id = batch.id) AS counts,
         LATERAL (SELECT min(value_cents) AS least_cents, max(value_cents) AS most_cents, min(number) AS first
           FROM card_codes WHERE batch_id = batch.id) AS codes
       WHERE ${condition} AND first IS NOT NULL ORDER BY first DESC`,
      [value, this.clock.today().date],
    );
  }
}
