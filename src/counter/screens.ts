import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { RecentTaking } from '../../views/components/counter/take-form.js';
import { scanPath } from '../club/counter.js';
import { portlandClockTime } from '../club/times.js';
import { Partners } from '../partners/partners.service.js';
import type { CheckedCard } from '../shipments/redemptions/card-checks.service.js';
import type { Taking } from '../shipments/redemptions/takings.service.js';
import { page, type Page } from '../web/answers.js';
import { Counter, obstacleOf, type Refused } from './counter.service.js';
import type { Phone } from './phones/phones.service.js';
import { wordsFor } from './verdicts.js';

export const takingPath = (id: string): string => `/counter/redemptions/${id}`;

/** The counter's pages. None knows who holds a card, or shows its code. */
@Injectable()
export class Screens {
  constructor(
    private readonly counter: Counter,
    private readonly partners: Partners,
  ) {}

  async home(phone: Phone): Promise<Page> {
    const obstacle = obstacleOf(phone);
    const { title, text } = obstacle ? wordsFor({ verdict: obstacle }) : {};
    const today = (await this.counter.takenToday(phone)).map(({ id, at, cardNumber, cents, isUndone }) => ({
      path: takingPath(id),
      time: portlandClockTime(at),
      cardNumber,
      cents,
      isUndone,
    }));
    return page('counter/home', {
      partner: phone.partnerName,
      today,
      stopped: title && text ? { title, text } : undefined,
    });
  }

  /** A card that is good. Given a total that it does not cover, offers to take what is left. */
  async card({ partnerId, partnerName }: Phone, card: CheckedCard, totalCents = 0): Promise<Page> {
    const { id, number, balanceCents, valueCents } = card;
    const form = { partner: partnerName, cardId: id, repeatKey: randomUUID() };
    return totalCents > balanceCents
      ? page('counter/short', { ...form, balanceCents, totalCents })
      : page('counter/card', {
          ...form,
          card: { number, balanceCents, valueCents },
          justTaken: await this.justTaken(card),
          keepsSheet: (await this.partners.find(partnerId))?.keepsSheet,
        });
  }

  /** `typed` comes back, so that a slip can be mended. */
  async refusal({ partnerName }: Phone, refused: Refused, typed?: string): Promise<Page> {
    const { title, text } = wordsFor(refused);
    return page('counter/refused', {
      partner: partnerName,
      title,
      text,
      typed: refused.verdict === 'unknown' ? typed : undefined,
      justTaken: refused.verdict === 'faulty' ? await this.justTaken(refused.card) : undefined,
    });
  }

  taking({ partnerName }: Phone, taking: Taking, { total = 0, again = false }): Page {
    const { id, cardId, cardNumber, cents, leftCents, isUndone, at } = taking;
    const isRecent = this.counter.isRecent(taking);
    return page('counter/taken', {
      partner: partnerName,
      cardNumber,
      cents,
      leftCents,
      collectCents: Math.max(total - cents, 0),
      time: portlandClockTime(at),
      state: isUndone ? 'undone' : again ? 'again' : 'taken',
      // After that it takes the card itself, so that the day's list is no way to spend what guests have left.
      recent: isRecent ? { undoPath: `${takingPath(id)}/undo`, cardPath: scanPath(cardId) } : undefined,
    });
  }

  private async justTaken(card: CheckedCard): Promise<RecentTaking | undefined> {
    const taking = await this.counter.justTakenFrom(card);
    return taking && { cents: taking.cents, time: portlandClockTime(taking.at), path: takingPath(taking.id) };
  }
}
