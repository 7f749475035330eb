import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { portlandInstant } from '../club/calendar.js';
import { UNDO_MINUTES, type CardFault } from '../club/counter.js';
import { Conflict, NotFound } from '../club/errors.js';
import { Clock } from '../config/clock.js';
import {
  CardChecks,
  type CheckedCard,
  type ShownCard,
} from '../shipments/redemptions/card-checks.service.js';
import { Redemptions } from '../shipments/redemptions/redemptions.service.js';
import { Takings, type Taking } from '../shipments/redemptions/takings.service.js';
import { Guesses } from './guesses.service.js';
import { Phones, type Phone } from './phones/phones.service.js';

/** Why a phone takes no card just now. */
export type Obstacle = 'on-hold' | 'closed';

export type Refused =
  | { verdict: Obstacle | 'unknown' }
  | { verdict: 'too-many-guesses'; waitSeconds: number }
  | { verdict: 'faulty'; card: CheckedCard; fault: CardFault };

export type Checked = Refused | { verdict: 'good'; card: CheckedCard };

export type Attempt =
  | Refused
  | { verdict: 'taken'; id: string; leftCents: number }
  | { verdict: 'short'; card: CheckedCard }
  /** The key has taken something else, or what it took was undone. */
  | { verdict: 'key-used'; earlier: Taking };

interface Order {
  cents: number;
  key?: string;
}

export const obstacleOf = ({ isOnHold, isPartnerClosed }: Phone): Obstacle | undefined =>
  isOnHold ? 'on-hold' : isPartnerClosed ? 'closed' : undefined;

/** What a partner's phone may see and do. */
@Injectable()
export class Counter {
  constructor(
    private readonly database: DataSource,
    private readonly checks: CardChecks,
    private readonly redemptions: Redemptions,
    private readonly takings: Takings,
    private readonly phones: Phones,
    private readonly guesses: Guesses,
    private readonly clock: Clock,
  ) {}

  async check(phone: Phone, shown: ShownCard): Promise<Checked> {
    return this.database.transaction(
      async (transaction) => (await this.judge(transaction, phone, shown)).checked,
    );
  }

  /** Takes the whole amount or nothing. A repeat with the same key is answered as the first was, whatever came between. */
  async take(phone: Phone, shown: ShownCard, { cents, key }: Order): Promise<Attempt> {
    const { card, checked, id } = await this.database.transaction(async (transaction) => {
      const { card, checked } = await this.judge(transaction, phone, shown);
      if (checked.verdict !== 'good' || cents > checked.card.balanceCents) return { card, checked };
      const id = await this.redemptions.take(transaction, checked.card, cents, { key, phoneId: phone.id });
      return { card, checked, id };
    });
    if (card && id) return { verdict: 'taken', id, leftCents: card.balanceCents - cents };

    const earlier = key && (await this.takings.withKey(phone.partnerId, key));
    if (earlier && earlier.cardId === card?.id && earlier.cents === cents && !earlier.isUndone)
      return { verdict: 'taken', id: earlier.id, leftCents: earlier.leftCents };
    if (earlier) return { verdict: 'key-used', earlier };
    return checked.verdict === 'good' ? { verdict: 'short', card: checked.card } : checked;
  }

  /** One of its own partner's. */
  async taking({ partnerId }: Phone, id: string): Promise<Taking> {
    const taking = await this.takings.find(id);
    if (taking?.partnerId !== partnerId || taking.kind !== 'taken') throw new NotFound();
    return taking;
  }

  takenToday({ partnerId }: Phone): Promise<Taking[]> {
    return this.takings.takenSince(partnerId, portlandInstant(this.clock.today().date));
  }

  /** What was taken from a card a moment ago, as by a press whose answer was lost. */
  async justTakenFrom({ id }: CheckedCard): Promise<Taking | undefined> {
    return (await this.takings.ofCard(id)).find(
      (one) => one.kind === 'taken' && !one.isUndone && this.isRecent(one),
    );
  }

  isRecent({ at }: Taking): boolean {
    return this.clock.now().getTime() - at.getTime() <= UNDO_MINUTES * 60_000;
  }

  /** A repeat changes nothing. */
  async undo(phone: Phone, taking: Taking): Promise<void> {
    if (taking.isUndone) return;
    if (!this.isRecent(taking))
      throw new Conflict('Not undone', `That was over ${UNDO_MINUTES} minutes ago. Ask the club to undo it.`);
    if (obstacleOf(phone))
      throw new Conflict('Not undone', 'The counter is stopped. Ask the club to undo it.');
    await this.database.transaction(async (transaction) => {
      const facts = await this.redemptions.undo(transaction, taking.id, phone.id);
      if (facts) await this.phones.record(transaction, phone, { key: 'redemption.undone', facts });
    });
  }

  /** Locks the card, which it gives whatever the verdict. */
  private async judge(
    transaction: EntityManager,
    phone: Phone,
    shown: ShownCard,
  ): Promise<{ card?: CheckedCard; checked: Checked }> {
    // The id in a QR code cannot be guessed, so a phone that may not type still scans.
    const isTyped = 'code' in shown;
    const waitSeconds = isTyped ? await this.guesses.takeTurn(transaction, phone) : 0;
    const card = await this.checks.lock(transaction, phone.partnerId, shown);
    const obstacle = obstacleOf(phone);
    if (obstacle) return { card, checked: { verdict: obstacle } };
    if (waitSeconds > 0) return { card, checked: { verdict: 'too-many-guesses', waitSeconds } };

    const wasNeverSent = !card || card.fault === 'unsent' || card.fault === 'withdrawn';
    if (isTyped && wasNeverSent) await this.guesses.countWrong(transaction, phone);
    if (!card) return { checked: { verdict: 'unknown' } };
    return {
      card,
      checked: card.fault ? { verdict: 'faulty', card, fault: card.fault } : { verdict: 'good', card },
    };
  }
}
