import { Injectable } from '@nestjs/common';
import { IsNull, LessThanOrEqual, MoreThan, Not, type EntityManager } from 'typeorm';
import { portlandDay } from '../club/calendar.js';
import { counted } from '../club/counted.js';
import { money } from '../club/money.js';
import { Clock } from '../config/clock.js';
import { Hold } from '../database/restores/hold.service.js';
import type { RestoreStep, StepReview } from '../database/restores/restore-step.js';
import { Restore } from '../database/restores/restore.entity.js';
import { Cashbook } from '../memberships/cashbook/cashbook.service.js';
import { GiftMonths } from '../memberships/gift-months.service.js';
import { coverage, type LostPackage } from '../memberships/ledger/late-charges.js';
import { LostPackages } from '../shipments/receipts/lost-packages.service.js';
import { change, lockGift, OPEN, sourceOf } from './gift-rows.js';
import { Gift } from './gift.entity.js';
import { Gifts } from './gifts.service.js';
import { covers, GiftRefunds } from './refunds.service.js';

interface Refunded {
  gift: Gift;
  at: Date;
  unused: number;
  /** It covered the months that were unused when it was made. */
  takesBack: boolean;
}

/** What follows for gifts from the packages that a restore took out, once receipts have put those back. */
@Injectable()
export class UsedGiftsStep implements RestoreStep {
  readonly name = 'used-gifts';
  readonly title = 'Gifts that were partly refunded';
  readonly order = 38;

  constructor(
    private readonly gifts: Gifts,
    private readonly refunds: GiftRefunds,
    private readonly months: GiftMonths,
    private readonly cashbook: Cashbook,
    private readonly clock: Clock,
    lostPackages: LostPackages,
    hold: Hold,
  ) {
    hold.addStep(this);
    lostPackages.beforeCharging((transaction, packages) => this.acceptThoseUsed(transaction, packages));
  }

  async review(manager: EntityManager, restore: Restore): Promise<StepReview | undefined> {
    const refunded = await this.refundedSince(manager, restore);
    if (refunded.length === 0) return undefined;
    const notes = refunded.map(({ gift, unused, takesBack }) => {
      const left = counted(unused, 'unused month');
      const outcome = takesBack
        ? `That covers its ${left}, to be taken back as the hold ends.`
        : `That counts as a discount, so it keeps its ${left}. If the refund ended the gift, take it back on its page.`;
      return {
        text: `${money(gift.returnedCents)} of a gift of ${money(gift.cents)} has gone back. ${outcome}`,
        link: { label: 'Open the gift', href: `/admin/gifts/${gift.id}` },
      };
    });
    const ended = refunded.filter(({ takesBack }) => takesBack).length;
    return { notes, choices: { [`right-${refunded.length}-${ended}`]: 'That is right' } };
  }

  async onRelease(transaction: EntityManager, _: unknown, restore: Restore): Promise<void> {
    for (const { gift, at, takesBack } of await this.refundedSince(transaction, restore)) {
      if (takesBack) await this.refunds.takeBackAgain(transaction, gift.id, at);
    }
    await this.settleOffers(transaction, restore);
  }

  /** Someone who got a package with no other month to pay for it had accepted their gift, if they had it by then. */
  private async acceptThoseUsed(transaction: EntityManager, packages: LostPackage[]): Promise<void> {
    const where = { ...OPEN, sendOn: LessThanOrEqual(this.clock.today().date) };
    for (const gift of await transaction.find(Gift, { where, order: { sendOn: 'ASC' } })) {
      const theirs = packages.filter(({ personId }) => personId === gift.recipientId);
      if (theirs.length === 0) continue;
      const since = await this.firstDayOf(transaction, gift);
      const { uncovered } = await coverage(transaction, theirs);
      const first = uncovered.find(({ madeAt }) => portlandDay(new Date(madeAt)).date >= since);
      if (first) await this.gifts.acceptAgain(transaction, gift.id, new Date(first.madeAt));
    }
  }

  /** When it could first be accepted. A cash gift that is entered again has lost that day, and perhaps its payment's. */
  private async firstDayOf(manager: EntityManager, { stripeId, paidAt, sendOn }: Gift): Promise<string> {
    // Not `Hold.current`: receipts are recorded once more when the hold has just ended.
    const { dataFrom, lostUntil } = await manager.findOneOrFail(Restore, {
      where: {},
      order: { noticedAt: 'DESC' },
    });
    if (stripeId || paidAt <= dataFrom) return sendOn;
    return portlandDay(paidAt < lostUntil ? paidAt : dataFrom).date;
  }

  /** Stripe was read before the packages were back, so each refund was weighed against too many months. */
  private async refundedSince(manager: EntityManager, { dataFrom }: Restore): Promise<Refunded[]> {
    const refunded: Refunded[] = [];
    const where = { withdrawnAt: IsNull(), returnedCents: MoreThan(0) };
    for (const gift of await manager.find(Gift, { where, order: { paidAt: 'ASC' } })) {
      const at = await this.cashbook.lastReturnedAt(manager, sourceOf(gift));
      const unused = await this.refunds.unusedMonths(manager, gift);
      if (!at || at < dataFrom || unused === 0) continue;
      const usedLater = await this.months.packagesAfter(manager, sourceOf(gift), at);
      const takesBack =
        gift.acceptedAt !== null &&
        covers(gift.returnedCents, gift, Math.min(gift.months, unused + usedLater));
      refunded.push({ gift, at, unused, takesBack });
    }
    return refunded;
  }

  /** The offer of a plan follows within minutes of the package that leaves one month, so it has gone too. */
  private async settleOffers(transaction: EntityManager, { dataFrom }: Restore): Promise<void> {
    const unsettled = { acceptedAt: Not(IsNull()), isOfferSettled: false };
    for (const { id } of await transaction.findBy(Gift, unsettled)) {
      const gift = await lockGift(transaction, { id });
      const isOnLastMonth = gift && (await this.refunds.unusedMonths(transaction, gift)) === 1;
      if (isOnLastMonth && (await this.months.packagesAfter(transaction, sourceOf(gift), dataFrom)) > 0)
        await change(transaction, gift, { isOfferSettled: true });
    }
  }
}
