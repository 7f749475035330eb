import { Injectable } from '@nestjs/common';
import { IsNull, type EntityManager } from 'typeorm';
import { portlandDay } from '../../club/calendar.js';
import { Clock } from '../../config/clock.js';
import { DataKey } from '../../database/data-key.js';
import { Hold } from '../../database/restores/hold.service.js';
import { CardCode } from './card-code.entity.js';
import { codeDigest } from './codes.js';

export interface Available {
  count: number;
  leastCents: number;
  mostCents: number;
}

export interface CodeFacts {
  id: string;
  partnerId: string;
  /** What the desk calls it: "card 12". */
  number: number;
  valueCents: number;
  /** YYYY-MM-DD */
  expiresOn: string | null;
  madeByClub: boolean;
}

export interface RevealedCode extends CodeFacts {
  code: string;
  pin: string | null;
  link: string | null;
}

/** A holder has at least this long to spend a card. */
export const LEAST_DAYS_LEFT = 30;

/** SQL for a code that could be sent on this day. */
export const inStockOn = (day: string): string =>
  `sent_at IS NULL AND withdrawn_at IS NULL AND (expires_on IS NULL OR expires_on >= ${day}::date + ${LEAST_DAYS_LEFT})`;

/** The same for a row of `code_lots`, which counts codes so that they need not be read. */
export const lotInStockOn = (day: string): string =>
  `fate = 'unsent' AND expires_on >= ${day}::date + ${LEAST_DAYS_LEFT}`;

/** The codes that went to members, for other modules to join. */
export const SENT_CODES =
  'SELECT id, partner_id, value_cents, expires_on FROM card_codes WHERE sent_at IS NOT NULL';

/** Stored, and revealed, in place of a code whose data key was lost. */
export const UNREADABLE = '';

const FACTS = `id, partner_id AS "partnerId", number, value_cents AS "valueCents",
  to_char(expires_on, 'YYYY-MM-DD') AS "expiresOn",
  (SELECT made_by_club FROM code_batches WHERE code_batches.id = batch_id) AS "madeByClub"`;

/** Counting codes, taking them for members, reading them and withdrawing them. `Batches` adds them. */
@Injectable()
export class Stock {
  constructor(
    private readonly dataKey: DataKey,
    private readonly hold: Hold,
    private readonly clock: Clock,
  ) {}

  /** What each of these partners could send on a day. One that is paused or closed has nothing. */
  async available(
    manager: EntityManager,
    partnerIds: string[],
    on: Date = this.clock.now(),
  ): Promise<Map<string, Available>> {
    const theirs = `partner_id = partners.id AND state = 'active'`;
    const value = (end: 'min' | 'max'): string =>
      `coalesce((SELECT ${end}(value_cents) FROM card_codes WHERE ${theirs} AND ${inStockOn('$2')}), 0)`;
    const rows = await manager.query<(Available & { id: string })[]>(
      `SELECT id, ${value('min')} AS "leastCents", ${value('max')} AS "mostCents",
         (SELECT coalesce(sum(cards), 0)::int FROM code_batches JOIN code_lots ON batch_id = code_batches.id
          WHERE ${theirs} AND ${lotInStockOn('$2')}) AS count
       FROM partners WHERE id = ANY($1)`,
      [partnerIds, portlandDay(on).date],
    );
    return new Map(rows.map(({ id, ...available }) => [id, available]));
  }

  /** How many members, up to `most`, could have a code from each of these partners. It reads no more stock than that. */
  async enoughFor(manager: EntityManager, partnerIds: string[], most: number, on: Date): Promise<number> {
    const [{ count }] = await manager.query<[{ count: number | null }]>(
      `SELECT min((SELECT count(*) FROM (
         SELECT FROM card_codes WHERE partner_id = partners.id AND state = 'active' AND ${inStockOn('$2')}
         ORDER BY expires_on, number LIMIT $3) AS next))::int AS count
       FROM partners WHERE id = ANY($1)`,
      [partnerIds, portlandDay(on).date, most],
    );
    return count ?? 0;
  }

  /** Marks up to `count` codes as sent, for good, and gives their ids. Those that expire soonest go first. */
  async take(
    transaction: EntityManager,
    partnerId: string,
    count: number,
    at: Date = this.clock.now(),
  ): Promise<string[]> {
    await this.hold.refuse(transaction, 'Sending cards');
    const taken = await transaction.query<{ id: string }[]>(
      `WITH next AS MATERIALIZED (
         SELECT id FROM card_codes
         WHERE partner_id = $1 AND ${inStockOn('$2')}
           AND EXISTS (SELECT FROM partners WHERE id = $1 AND state = 'active')
         ORDER BY expires_on, number LIMIT $3 FOR UPDATE
       ), taken AS (
         UPDATE card_codes SET sent_at = $4 WHERE id = ANY(ARRAY(SELECT id FROM next))
         RETURNING id, expires_on, number
       )
       SELECT id FROM taken ORDER BY expires_on, number`,
      [partnerId, portlandDay(at).date, count, at],
    );
    return taken.map(({ id }) => id);
  }

  describe(manager: EntityManager, ids: string[]): Promise<CodeFacts[]> {
    return manager.query(`SELECT ${FACTS} FROM card_codes WHERE id = ANY($1) ORDER BY number`, [ids]);
  }

  /** For a card's holder. An operator's look must be recorded. @throws DataKeyError */
  async reveal(manager: EntityManager, ids: string[]): Promise<RevealedCode[]> {
    const rows = await manager.query<RevealedCode[]>(
      `SELECT ${FACTS}, code, pin, link FROM card_codes WHERE id = ANY($1) ORDER BY number`,
      [ids],
    );
    return rows.map((row) => ({
      ...row,
      code: row.code === UNREADABLE ? row.code : this.dataKey.decrypt(row.code),
      pin: row.pin && this.dataKey.decrypt(row.pin),
      link: row.link && this.dataKey.decrypt(row.link),
    }));
  }

  /** The id of a partner's code, from the code itself. */
  async lookUp(manager: EntityManager, partnerId: string, code: string): Promise<string | undefined> {
    const where = { partnerId, digest: codeDigest(this.dataKey, code) };
    return (await manager.findOne(CardCode, { where, order: { number: 'DESC' } }))?.id;
  }

  /** Takes one code, or a batch, out of stock. What was sent stays sent. Gives how many were withdrawn. */
  async withdraw(transaction: EntityManager, which: { id: string } | { batchId: string }): Promise<number> {
    const unsent = { ...which, sentAt: IsNull(), withdrawnAt: IsNull() };
    const { affected } = await transaction.update(CardCode, unsent, { withdrawnAt: this.clock.now() });
    return affected ?? 0;
  }
}
