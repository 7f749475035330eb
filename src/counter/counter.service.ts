import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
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
    const stopped = stop(phone, shown);
    if (stopped) return stopped;
    return this.judge(phone, shown, await this.checks.read(this.database.manager, phone.partnerId, shown));
  }

  /** Takes the whole amount or nothing. A repeat with the same key is answered as the first was, whatever came between. */
  async take(phone: Phone, shown: ShownCard, { cents, key }: Order): Promise<Attempt> {
    const stopped = stop(phone, shown);
    const { card, id } = await this.database.transaction(async (transaction) => {
      const card = await this.checks.lock(transaction, phone.partnerId, shown);
      if (stopped || !card || card.fault || cents > card.balanceCents) return { card };
      return { card, id: await this.redemptions.take(transaction, card, cents, { key, phoneId: phone.id }) };
    });
    if (card && id) return { verdict: 'taken', id, leftCents: card.balanceCents - cents };

    const earlier = key && (await this.takings.withKey(phone.partnerId, key));
    if (earlier && earlier.cardId === card?.id && earlier.cents === cents && !earlier.isUndone)
      return { verdict: 'taken', id: earlier.id, leftCents: earlier.leftCents };
    if (earlier) return { verdict: 'key-used', earlier };
    const checked = stopped ?? (await this.judge(phone, shown, card));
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

  private async judge(phone: Phone, shown: ShownCard, card: CheckedCard | undefined): Promise<Checked> {
    const wasNeverSent = !card || card.fault === 'unsent' || card.fault === 'withdrawn';
    if (wasNeverSent && 'code' in shown) await this.guesses.countWrong(phone);
    if (!card) return { verdict: 'unknown' };
    return card.fault ? { verdict: 'faulty', card, fault: card.fault } : { verdict: 'good', card };
  }
}

/** The id in a QR code cannot be guessed, so a phone that may not type still scans. */
function stop(phone: Phone, shown: ShownCard): Refused | undefined {
  const [obstacle, { waitSeconds }] = [obstacleOf(phone), phone];
  if (obstacle) return { verdict: obstacle };
  return waitSeconds > 0 && 'code' in shown ? { verdict: 'too-many-guesses', waitSeconds } : undefined;
}
