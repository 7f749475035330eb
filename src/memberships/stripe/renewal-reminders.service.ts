import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource } from 'typeorm';
import { RENEWAL_NOTICE_DAYS } from '../../club/membership.js';
import { money } from '../../club/money.js';
import { Clock } from '../../config/clock.js';
import { Log } from '../../config/log.js';
import { nextDaily, schedules } from '../../jobs/schedules.js';
import { lockPerson } from '../../people/locks.js';
import { dayInWords } from '../dates.js';
import { History } from '../history/history.service.js';
import { MembershipEvent } from '../history/membership-event.entity.js';
import { MemberMails } from '../member-mails.service.js';
import { Membership } from '../membership.entity.js';
import { comingChange } from './prices/coming-price.js';
import type { PriceChange } from './prices/price-change.entity.js';
import { PriceSwitches } from './prices/price-switches.service.js';
import { RenewalDates } from './renewal-dates.service.js';
import { StripeFailure, StripeGateway } from './stripe-gateway.service.js';
import { toStoredSubscription } from './stripe-objects.js';
import { StripeSubscription } from './stripe-subscription.entity.js';

/** Reminders leave once a day, so the extra day keeps each notice whole. */
const NOTICE_BEGINS = `renews_at - make_interval(days => 1 +
  CASE WHEN months >= 12 THEN ${RENEWAL_NOTICE_DAYS.yearly} ELSE ${RENEWAL_NOTICE_DAYS.shorter} END)`;

/** Those that renew soon after `$1`. */
const COMING = `
  SELECT subscription.id, person_id AS "personId", renews_at AS "renewsAt", ${NOTICE_BEGINS} AS "noticeBegins"
  FROM stripe_subscriptions AS subscription
  JOIN stripe_customers AS customer ON customer.id = customer_id JOIN memberships ON memberships.id = membership_id
  WHERE state = 'active' AND plan_id IS NOT NULL AND months > 1 AND person_id IS NOT NULL AND paused_at IS NULL
    AND renews_at > $1 AND ${NOTICE_BEGINS} <= $1`;

interface Coming {
  id: string;
  personId: string;
  renewsAt: Date;
  noticeBegins: Date;
}

/** Tells a subscriber to a plan of several months what is about to be charged, once for each date and price. */
@Injectable()
export class RenewalReminders {
  constructor(
    private readonly database: DataSource,
    private readonly gateway: StripeGateway,
    private readonly renewalDates: RenewalDates,
    private readonly switches: PriceSwitches,
    private readonly history: History,
    private readonly mails: MemberMails,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Whether this person's renewal is near enough for a reminder. */
  async isComing(personId: string): Promise<boolean> {
    const found = await this.database.query<Coming[]>(`${COMING} AND person_id = $2`, [
      this.clock.now(),
      personId,
    ]);
    return found.length > 0;
  }

  /** A reminder does not wait for Stripe: without its answer, it gives the price before any discount. */
  async sendDue(): Promise<void> {
    let asksStripe = true;
    for (const coming of await this.database.query<Coming[]>(COMING, [this.clock.now()])) {
      try {
        await this.send(coming, asksStripe);
      } catch (err) {
        if (!(err instanceof StripeFailure)) throw err;
        this.log.warn('Could not ask Stripe what a renewal will cost', { err });
        // A refusal is about this one subscription. Anything else would come again, slowly, for each of the rest.
        asksStripe = err.status === 400 || err.status === 404;
        await this.send(coming, false);
      }
    }
  }

  private async send({ id, personId, renewsAt, noticeBegins }: Coming, asksStripe: boolean): Promise<void> {
    const { manager } = this.database;
    const membership = await manager.findOneBy(Membership, { personId });
    const copy = await manager.findOneBy(StripeSubscription, { id });
    if (!membership || !copy) return;
    const planned = await this.renewalDates.planned(manager, membership, copy);
    if (planned?.getTime() !== renewsAt.getTime()) return;

    const change = await comingChange(manager, membership.id, copy);
    const switchFirst =
      change?.noticeEndsAt && !change.closedAt && change.noticeEndsAt < renewsAt ? change : null;
    const price = switchFirst?.toCents ?? copy.cents;
    const about = `${id}:${renewsAt.toISOString()}:${price}`;
    const event = { membershipId: membership.id, kind: 'renewal-reminder', about } as const;
    if (await manager.existsBy(MembershipEvent, event)) return;

    const cents = asksStripe
      ? await this.gateway.call((stripe) => this.amountDue(stripe, id, renewsAt, switchFirst))
      : price;
    if (cents === null) return;
    await this.database.transaction(async (transaction) => {
      const person = await lockPerson(transaction, personId);
      if (!person || (await transaction.existsBy(MembershipEvent, event))) return;
      await this.history.record(transaction, event);
      await this.mails.send(
        transaction,
        person,
        'membership-renewal',
        {
          renewsOn: dayInWords(renewsAt),
          months: copy.months,
          amount: money(cents),
          isBeforeDiscount: !asksStripe,
        },
        nextDaily(schedules.renewals, noticeBegins),
      );
    });
  }

  /** After coupons, credit and a new price that comes first. Null when Stripe no longer means to renew it then. */
  private async amountDue(
    stripe: Stripe,
    id: string,
    renewsAt: Date,
    change: PriceChange | null,
  ): Promise<number | null> {
    const subscription = await stripe.subscriptions.retrieve(id);
    const now = toStoredSubscription(subscription);
    const [item] = subscription.items.data;
    if (!item || now.state !== 'active' || now.renewsAt?.getTime() !== renewsAt.getTime()) return null;
    const newItem = change && (await this.switches.itemAfter(stripe, item, change));
    const preview = await stripe.invoices.createPreview({
      subscription: id,
      ...(newItem && { subscription_details: { items: [newItem], proration_behavior: 'none' } }),
    });
    return preview.amount_due;
  }
}
