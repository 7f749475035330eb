import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { club } from '../../club/club.js';
import { NotFound } from '../../club/errors.js';
import { Clock } from '../../config/clock.js';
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
}

export interface StatementMonth {
  /** YYYY-MM */
  month: string;
  cards: number;
  cents: number;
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
    return this.batches('batch.partner_id', partnerId);
  }

  async batch(id: string): Promise<BatchSummary | undefined> {
    return (await this.batches('batch.id', id))[0];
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

  /** The cards that were sent in each of Portland's months, newest first. */
  statement(partnerId: string): Promise<StatementMonth[]> {
    return this.database.query(
      `SELECT to_char(sent_at AT TIME ZONE $2, 'YYYY-MM') AS month, count(*)::int AS cards,
         sum(value_cents)::float8 AS cents
       FROM card_codes WHERE partner_id = $1 AND sent_at IS NOT NULL GROUP BY 1 ORDER BY 1 DESC`,
      [partnerId, club.timeZone],
    );
  }

  private batches(column: string, value: string): Promise<BatchSummary[]> {
    return this.database.query(
      `SELECT batch.id, batch.partner_id AS "partnerId", made_by_club AS "madeByClub", damaged,
         created_at AS "createdAt", min(value_cents) AS "leastCents", max(value_cents) AS "mostCents", ${COUNTS}
       FROM code_batches AS batch JOIN card_codes ON batch_id = batch.id
       WHERE ${column} = $1 GROUP BY batch.id ORDER BY min(number) DESC`,
      [value, this.clock.today().date],
    );
  }
}
