import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { CardFault } from '../../club/counter.js';
import { Clock } from '../../config/clock.js';
import { DataKey } from '../../database/data-key.js';
import { CLUB_CODES } from '../../partners/stock/club-codes.js';
import { codeDigest } from '../../partners/stock/codes.js';

/** A card as it is shown at a window: by the id in its QR code, or by its code. */
export type ShownCard = { id: string } | { code: string };

/** The desk may also name a card by its number, which is what a counter's screens call it. */
export type NamedCard = ShownCard | { number: number };

export interface CheckedCard {
  id: string;
  partnerId: string;
  number: number;
  valueCents: number;
  balanceCents: number;
  /** YYYY-MM-DD */
  expiresOn: string | null;
  /** Why nothing can be taken from it. */
  fault?: CardFault;
  /** The number of its next redemption. */
  nextNumber: number;
}

interface Found extends Omit<CheckedCard, 'balanceCents' | 'fault' | 'nextNumber'> {
  isWithdrawn: boolean;
  /** Null for a code that nobody was sent. */
  isReplaced: boolean | null;
}

/** Says whether one of a partner's club-made cards is good, and for how much. Any other card is unknown to it. */
@Injectable()
export class CardChecks {
  constructor(
    private readonly dataKey: DataKey,
    private readonly clock: Clock,
  ) {}

  /** The answer holds until the transaction ends: redemptions, undos and replacements of the card wait for it. */
  async lock(
    transaction: EntityManager,
    partnerId: string,
    named: NamedCard,
  ): Promise<CheckedCard | undefined> {
    const [column, value] = this.keyOf(named);
    const [found] = await transaction.query<Found[]>(
      `SELECT id, partner_id AS "partnerId", number, value_cents AS "valueCents",
         to_char(expires_on, 'YYYY-MM-DD') AS "expiresOn", withdrawn_at IS NOT NULL AS "isWithdrawn",
         (SELECT replaced_at IS NOT NULL FROM cards WHERE cards.id = code.id FOR NO KEY UPDATE) AS "isReplaced"
       FROM (${CLUB_CODES}) AS code WHERE partner_id = $1 AND ${column} = $2`,
      [partnerId, value],
    );
    if (!found) return undefined;
    // A statement of its own, since one that waited for the lock does not see what was written meanwhile.
    const [{ spent, rows }] = await transaction.query<[{ spent: number; rows: number }]>(
      'SELECT coalesce(sum(cents), 0)::int AS spent, count(*)::int AS rows FROM redemptions WHERE card_id = $1',
      [found.id],
    );
    const balanceCents = found.valueCents - spent;
    return { ...found, balanceCents, fault: this.faultOf(found, balanceCents), nextNumber: rows + 1 };
  }

  /** The card that replaced this one at the same partner, and the cents that it began with. */
  async replacementOf(
    transaction: EntityManager,
    { id, partnerId }: CheckedCard,
  ): Promise<{ number: number; cents: number } | undefined> {
    const [replacement] = await transaction.query<{ number: number; cents: number }[]>(
      `SELECT number,
         value_cents - coalesce((SELECT cents FROM redemptions WHERE card_id = code.id AND kind = 'carried'), 0) AS cents
       FROM cards JOIN (${CLUB_CODES}) AS code ON code.id = cards.id WHERE replaces_id = $1 AND partner_id = $2`,
      [id, partnerId],
    );
    return replacement;
  }

  private keyOf(named: NamedCard): [column: string, value: string | number] {
    if ('id' in named) return ['id', named.id];
    return 'number' in named ? ['number', named.number] : ['digest', codeDigest(this.dataKey, named.code)];
  }

  private faultOf(
    { isWithdrawn, isReplaced, expiresOn }: Found,
    balanceCents: number,
  ): CardFault | undefined {
    if (isWithdrawn) return 'withdrawn';
    if (isReplaced === null) return 'unsent';
    if (isReplaced) return 'replaced';
    if (balanceCents === 0) return 'spent';
    return expiresOn && expiresOn < this.clock.today().date ? 'expired' : undefined;
  }
}
