import { Injectable } from '@nestjs/common';
import { Any, type EntityManager } from 'typeorm';
import { Invalid } from '../../club/errors.js';
import { Clock } from '../../config/clock.js';
import { DataKey } from '../../database/data-key.js';
import { BatchCosts, type OfferedTerms } from '../costs/batch-costs.service.js';
import { Partner } from '../partner.entity.js';
import { CardCode } from './card-code.entity.js';
import { CodeBatch } from './code-batch.entity.js';
import { cardDigest, newClubCode, type NewCode } from './codes.js';
import { refuseOldList } from './lost-codes.service.js';
import { SpentCode } from './set-aside.entity.js';

/** Encrypting this many codes blocks the event loop for about 30 ms. */
const CHUNK = 1000;

/** Whether the club knows a code already. `twice` means that it came earlier in the same list. */
export type CodeStatus = 'new' | 'twice' | 'in-stock' | 'sent' | 'withdrawn' | 'other-partner';

export interface Comparison {
  /** One for each code, in order. */
  statuses: CodeStatus[];
  /** The other partners that have some of these codes. */
  alsoWith: string[];
}

export interface AddedBatch {
  /** Missing when no code was new. */
  batchId?: string;
  added: number;
  alsoWith: string[];
}

export interface AddOptions {
  /** Adds withdrawn codes afresh, as after a mistake in their value. Otherwise they count as repeats. */
  restore?: boolean;
  damaged?: number;
  /** Without them, the batch's cost is unknown. */
  costs?: OfferedTerms;
}

interface ClubCodesOrder extends Pick<NewCode, 'valueCents' | 'expiresOn'>, Pick<AddOptions, 'costs'> {
  count: number;
  id?: string;
}

/** Puts codes into stock. */
@Injectable()
export class Batches {
  constructor(
    private readonly dataKey: DataKey,
    private readonly batchCosts: BatchCosts,
    private readonly clock: Clock,
  ) {}

  async compare(manager: EntityManager, partnerId: string, codes: NewCode[]): Promise<Comparison> {
    const digests = codes.map((card) => cardDigest(this.dataKey, card));
    // Withdrawn rows come first, so that a code which was added again has its later status.
    const known = await manager.query<{ digest: string; status: CodeStatus; partner: string }[]>(
      `SELECT digest, name AS partner, CASE
           WHEN partner_id <> $1 THEN 'other-partner'
           WHEN sent_at IS NOT NULL THEN 'sent'
           WHEN withdrawn_at IS NOT NULL THEN 'withdrawn'
           ELSE 'in-stock' END AS status
       FROM card_codes JOIN partners ON partners.id = partner_id
       WHERE digest = ANY($2) AND (partner_id = $1 OR withdrawn_at IS NULL) ORDER BY withdrawn_at NULLS LAST`,
      [partnerId, digests],
    );
    const seen = new Map(known.map(({ digest, status }) => [digest, status]));
    for (const { digest } of await manager.findBy(SpentCode, { digest: Any(digests) }))
      seen.set(digest, 'sent');
    const statuses = digests.map((digest) => {
      const status = seen.get(digest) ?? 'new';
      seen.set(digest, 'twice');
      return status;
    });
    const others = known.filter(({ status }) => status === 'other-partner').map(({ partner }) => partner);
    return { statuses, alsoWith: [...new Set(others)] };
  }

  /** Stores the new codes as one batch. A code that another partner has is never new: it could reach two people. */
  async add(
    transaction: EntityManager,
    partnerId: string,
    codes: NewCode[],
    { restore = false, damaged = 0, costs }: AddOptions = {},
  ): Promise<AddedBatch> {
    if (!(await lockStock(transaction, partnerId))) return { added: 0, alsoWith: [] };
    await refuseOldList(transaction, partnerId);
    const { statuses, alsoWith } = await this.compare(transaction, partnerId, codes);
    const fresh = codes.filter(
      (_, at) => statuses[at] === 'new' || (restore && statuses[at] === 'withdrawn'),
    );
    if (fresh.length === 0) return { added: 0, alsoWith };
    const batchId = await this.store(transaction, { partnerId, madeByClub: false, damaged }, fresh, costs);
    return { batchId, added: fresh.length, alsoWith };
  }

  /** Makes codes for a partner with no gift card system. Gives the batch's id, or nothing if `id` was used before. */
  async make(
    transaction: EntityManager,
    partnerId: string,
    { id, count, costs, ...terms }: ClubCodesOrder,
  ): Promise<string | undefined> {
    this.refuseIfPast(terms.expiresOn);
    if (!(await lockStock(transaction, partnerId))) return undefined;
    if (id && (await transaction.existsBy(CodeBatch, { id }))) return undefined;
    let codes: NewCode[] = [];
    while (codes.length < count) {
      while (codes.length < count) codes.push({ ...terms, code: newClubCode() });
      const { statuses } = await this.compare(transaction, partnerId, codes);
      codes = codes.filter((_, at) => statuses[at] === 'new');
    }
    return this.store(transaction, { id, partnerId, madeByClub: true, damaged: 0 }, codes, costs);
  }

  refuseIfPast(lastDay?: string | null): void {
    if (lastDay && lastDay <= this.clock.today().date)
      throw new Invalid({ expires: 'The last day must be after today' });
  }

  private async store(
    transaction: EntityManager,
    batch: Pick<CodeBatch, 'partnerId' | 'madeByClub' | 'damaged'> & { id?: string },
    codes: NewCode[],
    costs?: OfferedTerms,
  ): Promise<string> {
    const { partnerId } = batch;
    const { id } = await transaction.save(
      transaction.create(CodeBatch, { ...batch, createdAt: this.clock.now() }),
    );
    if (costs) await this.batchCosts.set(transaction, id, costs);
    const last = (await transaction.maximum(CardCode, 'number', { partnerId })) ?? 0;
    for (let start = 0; start < codes.length; start += CHUNK) {
      const rows = codes
        .slice(start, start + CHUNK)
        .map(({ code, pin, link, valueCents, expiresOn }, at) => ({
          number: last + start + at + 1,
          digest: cardDigest(this.dataKey, { code, link }),
          code: this.dataKey.encrypt(code),
          pin: pin ? this.dataKey.encrypt(pin) : null,
          link: link ? this.dataKey.encrypt(link) : null,
          value_cents: valueCents,
          expires_on: expiresOn || null,
        }));
      await transaction.query(
        `INSERT INTO card_codes (partner_id, batch_id, number, digest, code, pin, link, value_cents, expires_on)
         SELECT $1, $2, number, digest, code, pin, link, value_cents, expires_on
         FROM jsonb_populate_recordset(NULL::card_codes, $3)`,
        [partnerId, id, JSON.stringify(rows)],
      );
    }
    return id;
  }
}

/** Makes all additions to stock take turns, so that each sees the codes of the last. Gives false when the partner is gone. */
async function lockStock(transaction: EntityManager, id: string): Promise<boolean> {
  await transaction.query(`SELECT pg_advisory_xact_lock(hashtext('cart-and-table stock'))`);
  return (
    (await transaction.findOne(Partner, { where: { id }, lock: { mode: 'for_no_key_update' } })) !== null
  );
}
