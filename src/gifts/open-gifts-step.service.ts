import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { portlandDay } from '../club/calendar.js';
import { counted } from '../club/counted.js';
import { GIFT_REMINDER_DAYS } from '../club/gifts.js';
import { portlandTime } from '../club/times.js';
import { Clock } from '../config/clock.js';
import { Hold } from '../database/restores/hold.service.js';
import type { RestoreStep, StepNote, StepReview } from '../database/restores/restore-step.js';
import type { Restore } from '../database/restores/restore.entity.js';
import { daysAfter } from '../memberships/dates.js';
import { People } from '../people/people.service.js';
import { GiftMails } from './gift-mails.service.js';
import { change, lockGift, OPEN } from './gift-rows.js';
import { Gift } from './gift.entity.js';
import { Gifts } from './gifts.service.js';

/** A gift that was accepted after the backup is open again. Unless a receipt shows its use, only the operator can tell. */
@Injectable()
export class OpenGiftsStep implements RestoreStep {
  readonly name = 'open-gifts';
  readonly title = 'Gifts that may have been accepted';
  readonly order = 37;

  constructor(
    private readonly gifts: Gifts,
    private readonly mails: GiftMails,
    private readonly people: People,
    private readonly hold: Hold,
    private readonly clock: Clock,
  ) {
    hold.addStep(this);
  }

  async review(manager: EntityManager, restore: Restore): Promise<StepReview | undefined> {
    const gifts = await inDoubt(manager, restore);
    if (gifts.length === 0) return undefined;
    const recipients = await this.people.findAll(
      gifts.flatMap(({ recipientId }) => recipientId ?? []),
      manager,
    );
    const addresses = new Map(recipients.map(({ id, email }) => [id, email]));
    const text =
      'Mark each gift that was accepted since the backup: your mail provider’s log shows who was welcomed, or told of new months. Its months then start, and nobody is mailed again. The rest are sent once more as the hold ends, to be accepted.';
    const notes = gifts.map(({ id, recipientId, months, paidAt }): StepNote => {
      const address = addresses.get(recipientId ?? '') ?? '';
      return {
        text: `${counted(months, 'month')} for ${address}, paid ${portlandTime(paidAt)}.`,
        action: {
          label: 'It was accepted',
          path: `/admin/gifts/${id}/acceptance`,
          confirm: { question: `Start the months of ${address}, with no mail?`, button: 'Start them' },
        },
      };
    });
    return { notes: [{ text }, ...notes], choices: { send: 'Send the rest once more' } };
  }

  /** On an operator's word. Gives false when the gift is not in doubt, or the hold is over. */
  async markAccepted(transaction: EntityManager, id: string): Promise<boolean> {
    const restore = await this.hold.lock(transaction);
    const gift = restore && (await lockGift(transaction, { ...OPEN, id }));
    if (!gift || !mayHaveGone(gift, restore)) return false;
    await this.gifts.acceptAgain(transaction, id, restore.lostUntil);
    return true;
  }

  async onRelease(transaction: EntityManager, answer: string | undefined, restore: Restore): Promise<void> {
    if (!answer) return;
    for (const { id } of await inDoubt(transaction, restore)) {
      const gift = await lockGift(transaction, { ...OPEN, id });
      if (gift) await this.sendAgain(transaction, gift);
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

/** Newest first. The rest are left to the schedule. */
async function inDoubt(manager: EntityManager, restore: Restore): Promise<Gift[]> {
  const open = await manager.find(Gift, { where: OPEN, order: { paidAt: 'DESC' } });
  return open.filter((gift) => mayHaveGone(gift, restore));
}

function mayHaveGone(
  { recipientId, sentAt, bouncedAt, paidAt, sendOn }: Gift,
  { lostUntil }: Restore,
): boolean {
  if (!recipientId) return false;
  return sentAt ? !bouncedAt : paidAt < lostUntil && sendOn <= portlandDay(lostUntil).date;
}
