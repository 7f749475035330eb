import { randomUUID } from 'node:crypto';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource, LessThan, type EntityManager } from 'typeorm';
import { Activity } from '../activity/activity.service.js';
import { Conflict, Invalid, NotFound, TooManyTries } from '../club/errors.js';
import { GIFT_ORDER_DAYS } from '../club/gifts.js';
import { cleanLine } from '../club/text.js';
import { Clock } from '../config/clock.js';
import { Settings } from '../config/settings.js';
import { RateLimits, type Limit } from '../database/rate-limits.service.js';
import { daysAgo, Pruning } from '../database/pruning.service.js';
import { Links } from '../links/links.service.js';
import { GiftCheckout, type GiftPayment } from '../memberships/stripe/gift-checkout.service.js';
import { CurrentOffer } from '../offer/current-offer.service.js';
import { ErasedAddresses } from '../people/erased-addresses.service.js';
import { People } from '../people/people.service.js';
import { GiftOrder } from './gift-order.entity.js';
import { lockGift, OPEN } from './gift-rows.js';
import type { OrderDto } from './gift.dto.js';
import { Gift } from './gift.entity.js';
import { Gifts } from './gifts.service.js';
import { GiftRefunds } from './refunds.service.js';

/** Anyone can pay with a test card, so a site in test mode could otherwise mail any number of strangers for nothing. */
const TEST_GIFTS_A_DAY = 30;

/** An erasure deletes the order, and Stripe's copy of their name and address must not bring them back. */
const NO_BUYER = { buyerEmail: '', from: '' };

/** Sells gifts by card. An order mails nobody: it becomes a gift only on Stripe's word that it is paid. */
@Injectable()
export class GiftSales implements OnApplicationBootstrap {
  private readonly inTestMode: Limit;

  constructor(
    private readonly database: DataSource,
    private readonly checkout: GiftCheckout,
    private readonly gifts: Gifts,
    private readonly refunds: GiftRefunds,
    private readonly offer: CurrentOffer,
    private readonly people: People,
    private readonly erased: ErasedAddresses,
    private readonly links: Links,
    private readonly activity: Activity,
    private readonly settings: Settings,
    private readonly clock: Clock,
    limits: RateLimits,
    pruning: Pruning,
  ) {
    this.inTestMode = limits.limit('test-gifts', { uses: TEST_GIFTS_A_DAY, seconds: 86_400 });
    checkout.onPayment((payment) =>
      database.transaction(async (transaction) => {
        const gift = await lockGift(transaction, { id: payment.id });
        await (gift ? refunds.follow(transaction, gift, payment.returned) : this.enter(transaction, payment));
      }),
    );
    pruning.add('unpaid gifts', () =>
      database.manager.delete(GiftOrder, { createdAt: LessThan(daysAgo(GIFT_ORDER_DAYS)) }),
    );
  }

  /** Gifts paid in test mode lapse under a live key, as test months do. */
  async onApplicationBootstrap(): Promise<void> {
    if (this.checkout.mode === 'live')
      await this.database.manager.update(Gift, { ...OPEN, isTest: true }, { withdrawnAt: this.clock.now() });
  }

  findOrder(id: string): Promise<GiftOrder | null> {
    return this.database.manager.findOneBy(GiftOrder, { id });
  }

  /** Gives the address of the page to pay on. */
  async order({
    plan: planId,
    from,
    buyerEmail,
    name,
    email,
    message,
    sendOn: day,
  }: OrderDto): Promise<string> {
    // Nobody is sent to pay a price that another process has just replaced.
    await this.offer.refresh();
    if (!this.offer.now.switches.gifts) throw new NotFound();
    if (!this.checkout.mode)
      throw new Conflict('We don’t take cards yet', 'Write to us, and we will arrange your gift.');
    const plan = await this.offer.chosenPlan(planId);
    if (this.offer.now.retiredPlans.includes(plan))
      throw new Invalid({ plan: 'That plan is no longer offered. Reload the page, and choose another' });
    const sendOn = this.gifts.checkedDay(day);
    const wait =
      this.checkout.mode === 'test' && this.settings.rateLimits
        ? await this.inTestMode.use(this.clock.today().date)
        : 0;
    if (wait > 0) throw new TooManyTries(wait);

    const id = randomUUID();
    const link = { id, version: 0 };
    const { id: checkoutId, url } = await this.checkout.start(
      { id, months: plan.months, cents: plan.cents, sendOn, buyerEmail },
      { paid: this.links.url('gift-purchase', link), back: this.links.url('gift-order', link) },
    );
    const words = { from, to: name, message };
    await this.database.manager.insert(GiftOrder, {
      id,
      checkoutId,
      planId: plan.id,
      buyerEmail,
      recipientEmail: email,
      sendOn,
      ...words,
    });
    return url;
  }

  /** For the return page: makes the gift at once if the order is paid. @throws Unavailable */
  async settle(id: string): Promise<void> {
    const order = await this.findOrder(id);
    const payment = order && (await this.checkout.paymentOn(order.checkoutId));
    if (!payment) return;
    await this.database.transaction(async (transaction) => {
      // If the worker was quicker, it may have had newer news.
      if (!(await lockGift(transaction, { id }))) await this.enter(transaction, payment);
    });
  }

  /** A payment whose order is gone, as after a restore, is a gift all the same. Its buyer is asked whom it is for. */
  private async enter(transaction: EntityManager, payment: GiftPayment): Promise<void> {
    const { buyerName, isEarlier, returned, ...paid } = payment;
    const order = await transaction.findOneBy(GiftOrder, { id: paid.id });
    if (!order && isEarlier) return;
    await transaction.delete(GiftOrder, paid.id);
    const { from = cleanLine(buyerName), to = '', message = '', recipientEmail = '' } = order ?? {};
    const buyer = !order && (await this.isErased(transaction, paid.buyerEmail)) ? NO_BUYER : { from };
    const gift = await this.gifts.add(transaction, { ...paid, ...buyer, to, message, recipientEmail });
    await this.activity.record(
      transaction,
      { kind: 'stripe' },
      { key: 'gift.bought', facts: { count: gift.months }, subjectId: gift.id, personId: gift.buyerId },
    );
    await this.refunds.follow(transaction, gift, returned);
  }

  /** Someone who has come back since their erasure is a person like any other. */
  private async isErased(transaction: EntityManager, email: string): Promise<boolean> {
    const erased = await this.erased.among(transaction, [email]);
    return erased.has(email) && !(await this.people.withEmail(email, transaction));
  }
}
