import { Injectable } from '@nestjs/common';
import { DataSource, In, type EntityManager } from 'typeorm';
import { portlandDay } from '../../club/calendar.js';
import type { CostSum, CostTerms, Payable } from '../../club/costs.js';
import { Invalid } from '../../club/errors.js';
import { Clock } from '../../config/clock.js';
import { fingerprint, refuseIfChanged } from '../../web/forms/seen.js';
import { Partner } from '../partner.entity.js';
import { CodeBatch } from '../stock/code-batch.entity.js';
import { inStockOn } from '../stock/stock.service.js';
import { BatchTerms } from './batch-terms.entity.js';
import { termsOn } from './stock-lines.js';

/** What an operator says of a batch's cost. With no `payable`, it stays as it is, or is the partner's usual. */
export interface OfferedTerms {
  costCents: number;
  payable?: Payable;
}

export interface UsualTerms extends CostTerms {
  /** What a card was worth at that cost. */
  valueCents: number;
}

export const termsFingerprint = (terms?: CostTerms | null): string =>
  fingerprint(terms?.costCents, terms?.payable);

/** What batches cost. */
@Injectable()
export class BatchCosts {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  /** The terms of the partner's newest batch that cost something, so that free codes for lost ones set no habit. */
  async usual(
    partnerId: string,
    manager: EntityManager = this.database.manager,
  ): Promise<UsualTerms | undefined> {
    const [usual] = await manager.query<UsualTerms[]>(
      `SELECT cost_cents AS "costCents", payable,
         (SELECT value_cents FROM card_codes WHERE batch_id = batch.id ORDER BY number LIMIT 1) AS "valueCents"
       FROM code_batches AS batch
       JOIN batch_terms AS terms ON terms.id = (SELECT max(id) FROM batch_terms WHERE batch_id = batch.id)
       WHERE partner_id = $1 ORDER BY cost_cents = 0, created_at DESC LIMIT 1`,
      [partnerId],
    );
    return usual;
  }

  /**
   * What the partner's next `count` cards will cost on a day, when others have taken theirs and `left` remain. Cards
   * that are paid for as they are spent count in full.
   */
  async ofNext(
    partnerId: string,
    count: number,
    { day, left }: { day: Date; left: number },
  ): Promise<CostSum & { isRedeemed: boolean }> {
    const [cost] = await this.database.query<[CostSum & { isRedeemed: boolean }]>(
      `SELECT coalesce(sum(cards * cost_cents), 0)::float8 AS cents, count(*) FILTER (WHERE payable IS NULL)::int AS unknown,
         coalesce(bool_or(payable = 'redeemed'), false) AS "isRedeemed"
       FROM (
         SELECT batch_id, count(*) AS cards FROM (
           -- The last of the stock, in the reverse of the order in which it is sent.
           SELECT batch_id FROM card_codes WHERE partner_id = $1 AND ${inStockOn('$2')}
           ORDER BY expires_on DESC, number DESC OFFSET $3 LIMIT $4
         ) AS code GROUP BY batch_id
       ) AS batch LEFT JOIN LATERAL (${termsOn('batch.batch_id', "'infinity'")}) AS terms ON true`,
      [partnerId, portlandDay(day).date, left - count, count],
    );
    return cost;
  }

  /** Gives these of a partner's batches their first terms. It refuses if one has some already. */
  async fillIn(
    transaction: EntityManager,
    partnerId: string,
    batchIds: string[],
    terms: OfferedTerms,
  ): Promise<BatchTerms[]> {
    const batches = await transaction.find(CodeBatch, {
      where: { partnerId, id: In(batchIds) },
      order: { id: 'ASC' },
    });
    const stored = [];
    for (const { id } of batches) stored.push(await this.set(transaction, id, terms, termsFingerprint()));
    return stored.filter((one) => one !== undefined);
  }

  /**
   * A batch's first terms hold from its start, and later ones from today. `seen` is the fingerprint of those that the
   * operator saw. Gives what was stored, or nothing when that changes nothing.
   */
  async set(
    transaction: EntityManager,
    batchId: string,
    { costCents, ...offered }: OfferedTerms,
    seen?: string,
  ): Promise<BatchTerms | undefined> {
    const batch = await transaction.findOne(CodeBatch, {
      where: { id: batchId },
      lock: { mode: 'for_no_key_update' },
    });
    if (!batch) return undefined;
    const present = await transaction.findOne(BatchTerms, { where: { batchId }, order: { id: 'DESC' } });
    refuseIfChanged(seen, termsFingerprint(present), {
      text: 'This batch’s cost was entered meanwhile, so nothing was saved.',
    });
    const { counterSince } = await transaction.findOneByOrFail(Partner, { id: batch.partnerId });
    const payable =
      offered.payable ??
      present?.payable ??
      (await this.usual(batch.partnerId, transaction))?.payable ??
      'bought';
    if (payable === 'redeemed' && !(batch.madeByClub && counterSince))
      throw new Invalid({ payable: NEEDS_COUNTER });
    if (present?.costCents === costCents && present.payable === payable) return undefined;
    const correctedOn = present && this.clock.today().date;
    return transaction.save(transaction.create(BatchTerms, { batchId, costCents, payable, correctedOn }));
  }
}

export const NEEDS_COUNTER =
  'Only codes that the club makes, for a partner with a counter, can be owed as they are spent. Say when these are paid.';
