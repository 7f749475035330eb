import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { MembershipSummary } from '../../views/components/membership/summary.js';
import { portlandDay } from '../club/calendar.js';
import { everyPeriod } from '../club/membership.js';
import { findPlan } from '../club/plans.js';
import { monthAndYear, monthName, shipmentTime } from '../club/shipment-dates.js';
import { Clock } from '../config/clock.js';
import { CurrentOffer } from '../offer/current-offer.service.js';
import { dayInWords } from './dates.js';
import { packageMonth } from './due/outlook.js';
import { PackageDates, type NextPackage } from './due/package-dates.service.js';
import { Membership } from './membership.entity.js';
import { Standings } from './standings.service.js';
import { comingChange, noticeEnd, startInWords } from './stripe/prices/coming-price.js';
import { RenewalDates } from './stripe/renewal-dates.service.js';
import { StripeSubscription } from './stripe/stripe-subscription.entity.js';

/** A membership as its pages and mails tell it. */
@Injectable()
export class MembershipSummaries {
  constructor(
    private readonly database: DataSource,
    private readonly standings: Standings,
    private readonly packageDates: PackageDates,
    private readonly renewalDates: RenewalDates,
    private readonly clock: Clock,
    private readonly offer: CurrentOffer,
  ) {}

  /** Null for someone who never was a member. */
  async of(
    personId: string,
    manager: EntityManager = this.database.manager,
  ): Promise<MembershipSummary | null> {
    const membership = await manager.findOneBy(Membership, { personId });
    if (!membership?.since) return null;
    const { standing, monthsLeft, subscriptionId } = await this.standings.of(personId, manager);
    const subscription = subscriptionId
      ? await manager.findOneBy(StripeSubscription, { id: subscriptionId })
      : null;
    const { state = 'ended', renewsAt = null, endsAt = null } = subscription ?? {};
    const planned = subscription && (await this.renewalDates.planned(manager, membership, subscription));
    const renewalUnsent = planned?.getTime() !== renewsAt?.getTime();
    const renewal = renewalUnsent ? this.notBeforeNow(planned) : planned;
    const kept =
      subscription && state !== 'ended' && endsAt && standing !== 'paused'
        ? {
            state,
            planId: subscription.planId,
            putOffFrom: subscription.putOffFrom,
            renewsAt: endsAt,
            endsAt: null,
          }
        : null;
    const skips = (await this.packageDates.skips(manager, membership)).map(({ month }) => month);
    const next = await this.packageDates.next(manager, membership, standing === 'member' ? renewal : null);
    const pauseEnd = standing === 'paused' ? membership.pauseEndsAt : null;
    const isLate = next !== null && portlandDay(next.at).date < this.clock.today().date;

    return {
      standing: standing ?? 'ended',
      monthsLeft,
      since: dayInWords(membership.since),
      plan: findPlan(this.offer.now, subscription?.planId)?.name,
      ...(subscription &&
        state !== 'ended' &&
        (await this.prices(manager, membership, subscription, renewal))),
      nextPackage: inWords(next && !isLate ? next.at : null),
      latePackage: isLate ? monthName(next.month) : undefined,
      lastPackage: inWords(next && !renewsAt ? lastPackageDay(next, skips, isLate) : null),
      skipping: skips.length > 0 ? asList.format(skips.map(monthAndYear)) : undefined,
      pausedUntil: inWords(pauseEnd),
      backOn: pauseEnd ? portlandDay(pauseEnd).date : undefined,
      renewsOn: inWords(standing === 'member' ? renewal : null),
      endsOn: inWords(state === 'ended' ? null : endsAt),
      renewsIfKept: inWords(
        kept && this.notBeforeNow(await this.renewalDates.planned(manager, membership, kept)),
      ),
      isSubscribed: state !== 'ended',
      isCanceled: state !== 'ended' && !renewsAt,
      isUnpaid: state === 'failing',
      hasBilling: subscription !== null,
      pauseUnsent: membership.pauseUnsent && state !== 'ended',
      renewalUnsent,
    };
  }

  /** A renewal that is brought back to a day that has passed is billed at once. */
  private notBeforeNow(renewal: Date | null): Date | null {
    return renewal && renewal < this.clock.now() ? this.clock.now() : renewal;
  }

  /** What they pay, and what they will pay from when. Neither is known of a price that is none of the club's. */
  private async prices(
    manager: EntityManager,
    { id }: Membership,
    subscription: StripeSubscription,
    renewsAt: Date | null,
  ): Promise<Pick<MembershipSummary, 'price' | 'newPrice'>> {
    const { state, cents, months } = subscription;
    const change = await comingChange(manager, id, subscription);
    if (!change) return cents > 0 ? { price: everyPeriod(cents, months) } : {};
    const start = startInWords(change.noticeEndsAt ?? noticeEnd(this.clock.now()), {
      state,
      months,
      renewsAt,
    });
    return {
      price: everyPeriod(change.fromCents, months),
      newPrice: `${everyPeriod(change.toCents, months)}, from ${start}`,
    };
  }
}

const asList = new Intl.ListFormat('en-US');

const inWords = (instant: Date | null): string | undefined => (instant ? dayInWords(instant) : undefined);

/** A late package has no day yet. */
function lastPackageDay(
  { month, at, monthsLeft }: NextPackage,
  skips: string[],
  isLate: boolean,
): Date | null {
  if (monthsLeft > 1) return shipmentTime(packageMonth({ from: month, skips }, monthsLeft - 1));
  return isLate ? null : at;
}
