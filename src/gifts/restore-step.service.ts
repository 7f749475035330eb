import { Injectable } from '@nestjs/common';
import { IsNull, MoreThan, Not, type EntityManager } from 'typeorm';
import { portlandDay } from '../club/calendar.js';
import { GIFT_REMINDER_DAYS } from '../club/gifts.js';
import { Clock } from '../config/clock.js';
import { Hold } from '../database/restores/hold.service.js';
import type { RestoreStep, StepNote, StepReview } from '../database/restores/restore-step.js';
import type { Restore } from '../database/restores/restore.entity.js';
import { daysAfter } from '../memberships/dates.js';
import { People } from '../people/people.service.js';
import { GiftMails } from './gift-mails.service.js';
import { change, lockGift, OPEN } from './gift-rows.js';
import { Gift } from './gift.entity.js';

const NOTES: StepNote[] = [
  {
    text: 'Gifts that were paid in cash or taken back since then are missing, and so are corrected addresses. Enter each again, and give any money its day. A gift bought by card comes back by itself.',
    link: { label: 'See the gifts', href: '/admin/gifts' },
  },
  {
    text: 'A gift that was accepted since then is open again, unless a receipt shows that it was used. When the hold ends, every open gift whose day has come is mailed once more, to be accepted.',
  },
];

/** Stripe brings back the gifts that were paid by card. It cannot say whom they were for, or which were accepted. */
@Injectable()
export class GiftsRestoreStep implements RestoreStep {
  readonly name = 'gifts';
  readonly title = 'Gifts';
  readonly order = 15;

  constructor(
    private readonly mails: GiftMails,
    private readonly people: People,
    private readonly clock: Clock,
    hold: Hold,
  ) {
    hold.addStep(this);
  }

  async review(manager: EntityManager, { dataFrom }: Restore): Promise<StepReview | undefined> {
    if (!(await manager.exists(Gift))) return undefined;
    const bought = await manager.findBy(Gift, { stripeId: Not(IsNull()), paidAt: MoreThan(dataFrom) });
    const buyers = await this.people.findAll(
      bought.flatMap(({ buyerId }) => buyerId ?? []),
      manager,
    );
    const notes = buyers.map(({ id, email }): StepNote => {
      const isAsked = bought.some((gift) => gift.buyerId === id && !gift.recipientId && !gift.withdrawnAt);
      return {
        text: `${email} bought a gift since then${isAsked ? ', and is asked whom it is for as the hold ends' : ''}. If they had been erased, erase them again now.`,
        link: { label: 'Open their page', href: `/admin/people/${id}` },
      };
    });
    // The count is part of the answer, since Stripe may bring back another buyer after the operator looked.
    return { notes: [...NOTES, ...notes], choices: { [`done-${bought.length}`]: 'All gifts are entered' } };
  }

  async onRelease(transaction: EntityManager, answer: string | undefined, restore: Restore): Promise<void> {
    for (const { id } of await transaction.findBy(Gift, OPEN)) {
      const gift = await lockGift(transaction, { ...OPEN, id });
      if (!gift) continue;
      if (!gift.recipientId) await this.mails.askForAddressOnce(transaction, gift);
      else if (answer && mayHaveGone(gift, restore)) await this.sendAgain(transaction, gift);
    }
  }

  /** Someone who has accepted would never think to do it again. It stands in for a reminder that is due. */
  private async sendAgain(transaction: EntityManager, gift: Gift): Promise<void> {
    const now = this.clock.now();
    const sentAt = gift.sentAt ?? now;
    const remindedAt = gift.remindedAt ?? (daysAfter(sentAt, GIFT_REMINDER_DAYS) <= now ? now : null);
    await change(transaction, gift, { sentAt, remindedAt });
    await this.mails.cancel(transaction, gift, ['gift-delivery', 'gift-reminder']);
    await this.mails.send(transaction, gift, 'gift-delivery', { isAgain: true });
  }
}

/** The rest are left to the schedule. */
const mayHaveGone = ({ sentAt, bouncedAt, paidAt, sendOn }: Gift, { lostUntil }: Restore): boolean =>
  sentAt ? !bouncedAt : paidAt < lostUntil && sendOn <= portlandDay(lostUntil).date;
