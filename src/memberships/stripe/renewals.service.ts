import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { portlandInstant } from '../../club/calendar.js';
import { SHIPMENT_DAY } from '../../club/plans.js';
import { addMonths } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import type { Outlook } from '../due/outlook.js';
import { periodBillOf } from './period-bills.js';
import { LONGEST_TRIAL_MONTHS, putOffNote } from './put-off.js';
import { StripeFailure } from './stripe-gateway.service.js';
import { idOf, secondsOf, stateOf } from './stripe-objects.js';

const HOUR_SECONDS = 3600;

const willRenew = ({ cancel_at, cancel_at_period_end }: Stripe.Subscription): boolean =>
  !cancel_at && !cancel_at_period_end;

/**
 * Moves a renewal at Stripe: while paid months last, or out of a period that nobody pays for. It does so by a trial,
 * whose end bills a whole period in both billing modes. Resetting the anchor would make no invoice in flexible mode.
 */
@Injectable()
export class Renewals {
  constructor(private readonly clock: Clock) {}

  /** Ends either kind of pause. After a skipped renewal, the next comes when the paid months run out. */
  async resume(stripe: Stripe, paused: Stripe.Subscription, outlook: Outlook): Promise<void> {
    if (stateOf(paused) === 'ended') return;
    const subscription = paused.status === 'paused' ? await leavePausedStatus(stripe, paused) : paused;
    const collect = subscription.pause_collection ? { pause_collection: '' as const } : undefined;

    if (!willRenew(subscription) || (await periodBillOf(stripe, subscription)) === 'billed') {
      if (collect) await stripe.subscriptions.update(subscription.id, collect);
    } else if (outlook.monthsLeft > 0) {
      const trial_end = dayAfterLastPackage(outlook, await this.timeOf(stripe, subscription));
      await stripe.subscriptions.update(subscription.id, {
        ...collect,
        trial_end,
        proration_behavior: 'none',
      });
    } else await this.billNow(stripe, subscription, collect);
  }

  /**
   * Does for a pause that was ended at Stripe what `resume` does, since Stripe alone would bill nothing until the
   * period's end. Gives whether that was needed.
   */
  async followResumption(
    stripe: Stripe,
    subscription: Stripe.Subscription,
    outlook: Outlook,
  ): Promise<boolean> {
    if (stateOf(subscription) !== 'active' || !willRenew(subscription)) return false;
    const bill = await periodBillOf(stripe, subscription);
    if (bill !== 'skipped' && bill !== 'unbilled') return false;
    await this.resume(stripe, subscription, outlook);
    return true;
  }

  /** Gives a renewal another date, or bills it at once if that has passed. `from` is its date before any move. */
  async move(stripe: Stripe, subscription: Stripe.Subscription, from: Date, to: Date): Promise<void> {
    const trial_end = secondsOf(to);
    await stripe.subscriptions.update(
      subscription.id,
      trial_end > (await this.timeOf(stripe, subscription))
        ? { trial_end, proration_behavior: 'none', metadata: putOffNote(secondsOf(from), trial_end) }
        : { trial_end: 'now' },
    );
  }

  /** Does for a change of plan in flexible mode what Stripe does itself in classic mode. Gives whether it billed. */
  async billNewPlan(stripe: Stripe, subscription: Stripe.Subscription, movedAt?: Date): Promise<boolean> {
    // A period that began before its member was moved in is as the old system left it.
    if (movedAt && (subscription.items.data[0]?.current_period_start ?? 0) < secondsOf(movedAt)) return false;
    const { billing_mode, status, pause_collection, customer } = subscription;
    if (
      billing_mode.type === 'classic' ||
      status !== 'active' ||
      pause_collection ||
      !willRenew(subscription)
    )
      return false;
    if ((await periodBillOf(stripe, subscription)) !== 'new-plan') return false;
    // The owner chose prorations, which will charge for this period on the next invoice.
    const waiting = await stripe.invoiceItems.list({
      customer: idOf(customer) ?? '',
      pending: true,
      limit: 1,
    });
    if (waiting.data.length > 0) return false;
    await this.billNow(stripe, subscription);
    return true;
  }

  /** Should the second call fail, the trial ends by itself within the hour. */
  private async billNow(
    stripe: Stripe,
    subscription: Stripe.Subscription,
    also?: Stripe.SubscriptionUpdateParams,
  ): Promise<void> {
    const trial_end = (await this.timeOf(stripe, subscription)) + HOUR_SECONDS;
    await stripe.subscriptions.update(subscription.id, { ...also, trial_end, proration_behavior: 'none' });
    await stripe.subscriptions.update(subscription.id, { trial_end: 'now' });
  }

  private async timeOf(stripe: Stripe, { test_clock }: Stripe.Subscription): Promise<number> {
    const testClock = idOf(test_clock);
    return testClock
      ? (await stripe.testHelpers.testClocks.retrieve(testClock)).frozen_time
      : secondsOf(this.clock.now());
  }
}

/**
 * Bills nothing. With a new anchor the subscription would stay paused until its invoice was paid, so a member
 * whose card failed would be paused again, where a failed renewal is mailed and retried.
 */
async function leavePausedStatus(
  stripe: Stripe,
  { id, billing_mode }: Stripe.Subscription,
): Promise<Stripe.Subscription> {
  const resumed = await stripe.subscriptions.resume(id, {
    billing_cycle_anchor: { type: 'unchanged' },
    proration_behavior: 'none',
    // Without this, Stripe would not try to collect anything else that is owed. Classic mode does not take it.
    ...(billing_mode.type !== 'classic' && { payment_behavior: 'resume_on_payment_success' }),
  });
  if (resumed.status === 'paused') throw new StripeFailure(`${id} stays paused until its invoice is paid`);
  return resumed;
}

/**
 * In Stripe's seconds. For a last package that is late, it is tomorrow. It leaves skips out of account: they put the
 * renewal off from this date, so that taking them back can bring it back.
 */
function dayAfterLastPackage({ from, monthsLeft }: Outlook, now: number): number {
  const lastMonth = addMonths(from, Math.min(monthsLeft, LONGEST_TRIAL_MONTHS) - 1);
  const dayAfter = secondsOf(portlandInstant(`${lastMonth}-${SHIPMENT_DAY + 1}`));
  return dayAfter > now + HOUR_SECONDS ? dayAfter : now + 24 * HOUR_SECONDS;
}
