import { Injectable } from '@nestjs/common';
import { IsNull, MoreThan, Not, type EntityManager } from 'typeorm';
import { Hold } from '../database/restores/hold.service.js';
import type { RestoreStep, StepNote, StepReview } from '../database/restores/restore-step.js';
import type { Restore } from '../database/restores/restore.entity.js';
import { People } from '../people/people.service.js';
import { GiftMails } from './gift-mails.service.js';
import { lockGift, OPEN } from './gift-rows.js';
import { Gift } from './gift.entity.js';

const MISSING: StepNote = {
  text: 'Gifts that were paid in cash or taken back since then are missing, and so are corrected addresses. Enter each again, and give any money its day. A gift bought by card comes back by itself.',
  link: { label: 'See the gifts', href: '/admin/gifts' },
};

/** Stripe brings back the gifts that were paid by card. It cannot say whom they were for. */
@Injectable()
export class GiftsRestoreStep implements RestoreStep {
  readonly name = 'gifts';
  readonly title = 'Gifts';
  readonly order = 15;

  constructor(
    private readonly mails: GiftMails,
    private readonly people: People,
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
    return { notes: [MISSING, ...notes], choices: { [`done-${bought.length}`]: 'All gifts are entered' } };
  }

  async onRelease(transaction: EntityManager): Promise<void> {
    const unaddressed = { ...OPEN, recipientId: IsNull() };
    for (const { id } of await transaction.findBy(Gift, unaddressed)) {
      const gift = await lockGift(transaction, { ...unaddressed, id });
      if (gift) await this.mails.askForAddressOnce(transaction, gift);
    }
  }
}
