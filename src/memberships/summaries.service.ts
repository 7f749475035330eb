import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { MembershipSummary } from '../../views/components/membership/summary.js';
import { portlandDay } from '../club/calendar.js';
import { money } from '../club/money.js';
import { period } from '../club/offer.js';
import { findPlan } from '../club/plans.js';
import { addMonths, monthName, shipmentTime } from '../club/shipment-dates.js';
import { Clock } from '../config/clock.js';
import { CurrentOffer } from '../offer/current-offer.service.js';
import { dayInWords } from './dates.js';
import { PackageDates, type NextPackage } from './due/package-dates.service.js';
import { Membership } from './membership.entity.js';
import { Standings } from './standings.service.js';
import { StripeSubscription } from './stripe/stripe-subscription.entity.js';

/** A membership as its pages and mails tell it. */
@Injectable()
export class MembershipSummaries {
  constructor(
    private readonly database: DataSource,
    private readonly standings: Standings,
    private readonly packageDates: PackageDates,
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
    const renewal = standing === 'member' ? renewsAt : null;
    const next = await this.packageDates.next(manager, membership, renewal);
    const isLate = next !== null && portlandDay(next.at).date < this.clock.today().date;

    return {
      standing: standing ?? 'ended',
      monthsLeft,
      since: dayInWords(membership.since),
      plan: findPlan(this.offer.now, subscription?.planId)?.name,
      price: subscription && state !== 'ended' ? priceInWords(subscription) : undefined,
      nextPackage: inWords(next && !isLate ? next.at : null),
      latePackage: isLate ? monthName(next.month) : undefined,
      lastPackage: inWords(next && !renewsAt ? lastPackageDay(next, isLate) : null),
      renewsOn: inWords(renewal),
      endsOn: inWords(state === 'ended' ? null : endsAt),
      isSubscribed: state !== 'ended',
      isCanceled: state !== 'ended' && !renewsAt,
      isUnpaid: state === 'failing',
      hasBilling: subscription !== null,
      pauseUnsent: membership.pauseUnsent && state !== 'ended',
    };
  }
}

const inWords = (instant: Date | null): string | undefined => (instant ? dayInWords(instant) : undefined);

/** A late package has no day yet. */
function lastPackageDay({ month, at, monthsLeft }: NextPackage, isLate: boolean): Date | null {
  if (monthsLeft > 1) return shipmentTime(addMonths(month, monthsLeft - 1));
  return isLate ? null : at;
}

/** A price that is none of the club's may be in any currency, for any period. */
const priceInWords = ({ planId, cents, months }: StripeSubscription): string | undefined =>
  planId ? `${money(cents)} every ${period(months)}` : undefined;
