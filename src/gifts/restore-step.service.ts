import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Hold } from '../database/restores/hold.service.js';
import type { RestoreStep, StepReview } from '../database/restores/restore-step.js';
import { GiftMails } from './gift-mails.service.js';
import { lockGift, OPEN } from './gift-rows.js';
import { Gift } from './gift.entity.js';

/** Stripe brings back the gifts that were paid by card. It cannot say which were accepted. */
@Injectable()
export class GiftsRestoreStep implements RestoreStep {
  readonly name = 'gifts';
  readonly title = 'Gifts';
  readonly order = 15;

  constructor(
    private readonly mails: GiftMails,
    hold: Hold,
  ) {
    hold.addStep(this);
  }

  async review(manager: EntityManager): Promise<StepReview | undefined> {
    if (!(await manager.exists(Gift))) return undefined;
    const notes = [
      {
        text: 'Gifts paid in cash since then are missing, and so are corrected addresses. Enter each again. A gift bought by card comes back by itself, and its buyer is asked whom it is for.',
        link: { label: 'See the gifts', href: '/admin/gifts' },
      },
      {
        text: 'A gift that was accepted since then is open again, without its months. When the hold ends, every open gift that had been sent is mailed once more, to be accepted.',
      },
    ];
    return { notes, choices: { done: 'All gifts are entered' } };
  }

  /** Someone who has accepted would never think to do it again. Those not yet sent are left to the schedule. */
  async onRelease(transaction: EntityManager, answer: string | undefined): Promise<void> {
    if (!answer) return;
    for (const { id } of await transaction.findBy(Gift, OPEN)) {
      const gift = await lockGift(transaction, { ...OPEN, id });
      if (!gift?.sentAt || gift.bouncedAt) continue;
      await this.mails.cancel(transaction, gift, ['gift-delivery', 'gift-reminder']);
      await this.mails.send(transaction, gift, 'gift-delivery', { isAgain: true });
    }
  }
}
