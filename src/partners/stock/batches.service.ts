import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { DataKey } from '../../database/data-key.js';
import { Partner } from '../partner.entity.js';
import { CardCode } from './card-code.entity.js';
import { CodeBatch } from './code-batch.entity.js';
import { codeDigest, newClubCode, type NewCode } from './codes.js';

/** Encrypting this many keeps the event loop for about 30 ms. */
const CHUNK = 1000;

/** What a code is to a partner's stock. `twice` means that it came earlier in the same list. */
export type Standing = 'new' | 'twice' | 'in-stock' | 'sent' | 'withdrawn';

export interface Comparison {
  /** One for each code, in order. */
  standings: Standing[];
  /** The other partners that have some of these codes, which suggests the wrong list. */
  alsoWith: string[];
}

export interface AddedBatch {
  /** Missing when no code was new. */
  batchId?: string;
  added: number;
  alsoWith: string[];
}

interface AddOptions {
  /** Adds withdrawn codes afresh, as after a mistake in their value. Otherwise they count as repeats. */
  restore?: boolean;
  damaged?: number;
}

/** Puts codes into stock. */
@Injectable()
export class Batches {
  constructor(
    private readonly dataKey: DataKey,
    private readonly clock: Clock,
  ) {}

  async compare(manager: EntityManager, partnerId: string, codes: NewCode[]): Promise<Comparison> {
    const digests = codes.map(({ code }) => codeDigest(this.dataKey, code));
    // In order of number, so that a code which was withdrawn and added again has its later standing.
    const known = await manager.query<{ digest: string; standing: Standing; other: string | null }[]>(
      `SELECT digest, CASE WHEN partner_id <> $1 THEN name END AS other,
         CASE WHEN sent_at IS NOT NULL THEN 'sent' WHEN withdrawn_at IS NULL THEN 'in-stock' ELSE 'withdrawn' END AS standing
       FROM card_codes JOIN partners ON partners.id = partner_id
       WHERE digest = ANY($2) AND (partner_id = $1 OR withdrawn_at IS NULL) ORDER BY number`,
      [partnerId, digests],
    );
    const seen = new Map(known.filter(({ other }) => !other).map((row) => [row.digest, row.standing]));
    const standings = digests.map((digest) => {
      const standing = seen.get(digest) ?? 'new';
      seen.set(digest, 'twice');
      return standing;
    });
    return { standings, alsoWith: [...new Set(known.flatMap(({ other }) => other ?? []))] };
  }

  /** Stores the codes that are new to the partner, as one batch. */
  async add(
    transaction: EntityManager,
    partnerId: string,
    codes: NewCode[],
    { restore = false, damaged = 0 }: AddOptions = {},
  ): Promise<AddedBatch> {
    if (!(await lockStock(transaction, partnerId))) return { added: 0, alsoWith: [] };
    const { standings, alsoWith } = await this.compare(transaction, partnerId, codes);
    const fresh = codes.filter(
      (_, at) => standings[at] === 'new' || (restore && standings[at] === 'withdrawn'),
    );
    if (fresh.length === 0) return { added: 0, alsoWith };
    const batchId = await this.store(transaction, { partnerId, madeByClub: false, damaged }, fresh);
    return { batchId, added: fresh.length, alsoWith };
  }

  /** Makes codes for a partner with no gift card system. Gives the batch's id, or nothing if `id` was used before. */
  async make(
    transaction: EntityManager,
    partnerId: string,
    { id, count, ...terms }: Pick<NewCode, 'valueCents' | 'expiresOn'> & { count: number; id?: string },
  ): Promise<string | undefined> {
    if (!(await lockStock(transaction, partnerId))) return undefined;
    if (id && (await transaction.existsBy(CodeBatch, { id }))) return undefined;
    let codes: NewCode[] = [];
    while (codes.length < count) {
      while (codes.length < count) codes.push({ ...terms, code: newClubCode() });
      const { standings } = await this.compare(transaction, partnerId, codes);
      codes = codes.filter((_, at) => standings[at] === 'new');
    }
    return this.store(transaction, { id, partnerId, madeByClub: true, damaged: 0 }, codes);
  }

  private async store(
    transaction: EntityManager,
    batch: Pick<CodeBatch, 'partnerId' | 'madeByClub' | 'damaged'> & { id?: string },
    codes: NewCode[],
  ): Promise<string> {
    const { partnerId } = batch;
    const { id } = await transaction.save(
      transaction.create(CodeBatch, { ...batch, createdAt: this.clock.now() }),
    );
    const last = (await transaction.maximum(CardCode, 'number', { partnerId })) ?? 0;
    for (let start = 0; start < codes.length; start += CHUNK) {
      const rows = codes
        .slice(start, start + CHUNK)
        .map(({ code, pin, link, valueCents, expiresOn }, at) => ({
          number: last + start + at + 1,
          digest: codeDigest(this.dataKey, code),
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

/** Makes additions to one partner's stock take turns. Null when the partner is gone. */
const lockStock = (transaction: EntityManager, id: string): Promise<Partner | null> =>
  transaction.findOne(Partner, { where: { id }, lock: { mode: 'for_no_key_update' } });
