import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { IsNull, type EntityManager } from 'typeorm';
import { Invalid } from '../club/errors.js';
import { money } from '../club/money.js';
import { Clock } from '../config/clock.js';
import { Cashbook, type Returned } from '../memberships/cashbook/cashbook.service.js';
import { GiftMonths } from '../memberships/gift-months.service.js';
import { GiftMails } from './gift-mails.service.js';
import { change, lockGift, sourceOf } from './gift-rows.js';
import type { Gift } from './gift.entity.js';

/** Whether this much is what `unused` of its months cost. With none left, only the whole price is. */
export const covers = (returnedCents: number, { cents, months }: Gift, unused: number): boolean =>
  returnedCents >= (unused > 0 ? Math.floor((cents * unused) / months) : cents);

/** Money that goes back to a buyer, and the months that go with it. */
@Injectable()
export class GiftRefunds {
  constructor(
    private readonly cashbook: Cashbook,
    private readonly months: GiftMonths,
    private readonly mails: GiftMails,
    private readonly clock: Clock,
  ) {}

  async unusedMonths(manager: EntityManager, gift: Gift): Promise<number> {
    if (gift.withdrawnAt) return 0;
    if (!gift.acceptedAt) return gift.months;
    return (await this.months.unused(manager, [sourceOf(gift)])).get(sourceOf(gift)) ?? 0;
  }

  /** Follows Stripe for a locked gift. A refund that covers the unused months takes them back, and a smaller one is a discount. */
  async follow(transaction: EntityManager, gift: Gift, returned: Returned): Promise<void> {
    const cents = await this.book(transaction, gift, returned);
    if (cents <= 0) return;
    const unused = await this.unusedMonths(transaction, gift);
    if (!gift.withdrawnAt && (returned.isDispute || covers(returned.cents, gift, unused)))
      await this.takeBack(transaction, gift, returned.isDispute ? 'dispute' : 'refund', returned.at);
    if (!returned.isDispute)
      await this.mails.send(
        transaction,
        gift,
        'gift-refund',
        {
          cents,
          isWithdrawn: gift.withdrawnAt !== null,
        },
        returned.at,
      );
  }

  /** After a restore, for a gift that a refund had ended `at` that time. Its recipient was told then. */
  async takeBackAgain(transaction: EntityManager, id: string, at: Date): Promise<void> {
    const gift = await lockGift(transaction, { id, withdrawnAt: IsNull() });
    if (!gift) return;
    await change(transaction, gift, { withdrawnAt: at });
    await this.months.takeBack(transaction, sourceOf(gift), 'refund', at);
  }

  /** By an operator, who has paid `cents` back by hand, `at` an earlier time if a restore lost that. Gives the months taken back, or null when that was done before. */
  async withdraw(transaction: EntityManager, id: string, cents: number, at?: Date): Promise<number | null> {
    const gift = await lockGift(transaction, { id, withdrawnAt: IsNull() });
    if (!gift) return null;
    if (gift.stripeId && cents > 0)
      throw new Invalid({ amount: 'It was paid by card, so refund it in Stripe' });
    if (cents > gift.cents) throw new Invalid({ amount: `Only ${money(gift.cents)} was paid` });
    if (cents > 0) await this.book(transaction, gift, { cents, at });
    const months = await this.takeBack(transaction, gift, 'refund', at);
    await this.mails.send(transaction, gift, 'gift-refund', { cents, isWithdrawn: true }, at);
    return months;
  }

  /** After a refund failed at Stripe, an operator has paid `cents` back by hand. Gives false when none is open. */
  async settleFailed(transaction: EntityManager, id: string, cents: number): Promise<boolean> {
    const gift = await lockGift(transaction, { id, hasFailedRefund: true });
    if (!gift) return false;
    const left = gift.cents - gift.returnedCents;
    if (cents > left) throw new Invalid({ amount: `The club has only ${money(left)} of it` });
    if (gift.withdrawnAt) await this.cashbook.keep(transaction, sourceOf(gift));
    // It has a source of its own, since Stripe's total for the payment will never include it.
    const source = `${sourceOf(gift)}:${randomUUID()}`;
    await this.cashbook.payBack(
      transaction,
      { source, method: 'hand', isGift: true, isTest: gift.isTest },
      { cents },
      [],
    );
    await change(transaction, gift, { hasFailedRefund: false });
    return true;
  }

  /** Gives how much more has gone back than was known. Less is a refund that failed. */
  private async book(transaction: EntityManager, gift: Gift, returned: Returned): Promise<number> {
    const cents = await this.cashbook.setReturned(transaction, sourceOf(gift), returned);
    if (cents !== 0)
      await change(transaction, gift, { returnedCents: returned.cents, hasFailedRefund: cents < 0 });
    return cents;
  }

  private async takeBack(
    transaction: EntityManager,
    gift: Gift,
    kind: 'refund' | 'dispute',
    dueSince?: Date,
  ): Promise<number> {
    await change(transaction, gift, { withdrawnAt: this.clock.now() });
    if (!gift.acceptedAt) {
      // After a whole refund its payment stays open, so that the money is prepaid again should that fail.
      if (gift.returnedCents < gift.cents) await this.cashbook.keep(transaction, sourceOf(gift));
      return gift.months;
    }
    const months = await this.months.takeBack(transaction, sourceOf(gift), kind);
    if (months > 0) await this.mails.send(transaction, gift, 'gift-withdrawn', { months }, dueSince);
    return months;
  }
}
