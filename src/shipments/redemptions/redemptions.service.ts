import { Injectable } from '@nestjs/common';
import { LessThan, type EntityManager } from 'typeorm';
import { Conflict } from '../../club/errors.js';
import { Clock } from '../../config/clock.js';
import { Card } from '../cards/card.entity.js';
import { append, type NewRedemption } from './append.js';
import { CardChecks, type CheckedCard } from './card-checks.service.js';
import { Redemption } from './redemption.entity.js';

type Origin = Pick<NewRedemption, 'key' | 'phoneId'>;

/** Spending from a card, and taking that back. */
@Injectable()
export class Redemptions {
  constructor(
    private readonly checks: CardChecks,
    private readonly clock: Clock,
  ) {}

  /** From a card that `CardChecks.lock` found to be good for it. Gives no id when the key was used before. */
  take(
    transaction: EntityManager,
    card: CheckedCard,
    cents: number,
    origin: Origin,
  ): Promise<string | undefined> {
    return append(transaction, { ...this.nextRow(card, cents), ...origin, kind: 'taken' });
  }

  /** The same, for what was spent where no counter saw it. */
  record(
    transaction: EntityManager,
    card: CheckedCard,
    cents: number,
    key: string,
  ): Promise<string | undefined> {
    return append(transaction, { ...this.nextRow(card, cents), kind: 'recorded', key });
  }

  /** Puts a redemption's whole amount back on its card. Gives what Activity says of it, or nothing if that was done before. */
  async undo(
    transaction: EntityManager,
    id: string,
    phoneId?: string,
  ): Promise<{ number: number; cents: number } | undefined> {
    const { kind, partnerId, cardId, cents, at } = await transaction.findOneByOrFail(Redemption, { id });
    const card = await this.checks.lock(transaction, partnerId, { id: cardId });
    if (!card || kind === 'undone' || kind === 'carried') return undefined;
    if (await transaction.existsBy(Redemption, { undoesId: id })) return undefined;
    // What was recorded after a replacement took nothing from the new card, so it can still be undone.
    const isLate =
      kind === 'recorded' && (await transaction.existsBy(Card, { id: cardId, replacedAt: LessThan(at) }));
    if (card.fault === 'replaced' && !isLate)
      throw new Conflict('Not undone', 'The card has since been replaced, so nothing can be put back on it.');
    await append(transaction, { ...this.nextRow(card, -cents), kind: 'undone', undoesId: id, phoneId });
    return { number: card.number, cents };
  }

  private nextRow(card: CheckedCard, cents: number): Omit<NewRedemption, 'kind'> {
    const { id: cardId, partnerId, nextNumber: number, balanceCents } = card;
    return { cardId, partnerId, number, cents, balanceCents: balanceCents - cents, at: this.clock.now() };
  }
}
