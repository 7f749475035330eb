import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { MembershipSummary } from '../../views/components/membership/summary.js';
import { portlandDay } from '../club/calendar.js';
import { money } from '../club/money.js';
import { plans } from '../club/plans.js';
import { Clock } from '../config/clock.js';
import { dayInWords, firstPackageDay, isShipmentDay, shipmentAfter } from './dates.js';
import type { LedgerRow } from './ledger/ledger-row.entity.js';
import { Ledger } from './ledger/ledger.service.js';
import { Membership } from './membership.entity.js';
import { Standings } from './standings.service.js';
import { StripeSubscription } from './stripe/stripe-subscription.entity.js';

/** A membership as its pages and mails tell it. */
@Injectable()
export class Summaries {
  constructor(
    private readonly database: DataSource,
    private readonly standings: Standings,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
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
    const isActive = standing === 'member' || standing === 'failing';
    const renewal = standing === 'member' ? renewsAt : null;

    let next: Date | null = null;
    if (isActive && monthsLeft > 0) next = this.nextPackage(await this.ledger.rows(manager, membership.id));
    else if (renewal) next = shipmentAfter(new Date(Math.max(renewal.getTime(), this.clock.now().getTime())));

    return {
      standing: standing ?? 'ended',
      monthsLeft,
      since: dayInWords(membership.since),
      plan: plans.find(({ id }) => id === subscription?.planId)?.name,
      price: subscription && state !== 'ended' ? priceInWords(subscription) : undefined,
      nextPackage: inWords(next),
      lastPackage: inWords(next && !renewsAt ? shipmentAfter(next, monthsLeft - 1) : null),
      renewsOn: inWords(renewal),
      endsOn: inWords(state === 'ended' ? null : endsAt),
      isSubscribed: state !== 'ended',
      isCanceled: state !== 'ended' && !renewsAt,
      isUnpaid: state === 'failing',
      hasBilling: subscription !== null,
      pauseUnsent: membership.pauseUnsent && state !== 'ended',
    };
  }

  /** On a shipment day it is today's, for a month paid earlier whose package has not left yet. */
  private nextPackage(rows: LedgerRow[]): Date {
    const now = this.clock.now();
    const { date, month, nextShipment } = portlandDay(now);
    const isSent = rows.some(({ kind, at }) => kind === 'package' && portlandDay(at).month === month);
    if (isSent) return portlandDay(nextShipment).month === month ? shipmentAfter(nextShipment) : nextShipment;
    const paidEarlier = rows.reduce(
      (sum, row) => sum + (portlandDay(row.at).date < date ? row.months : 0),
      0,
    );
    return isShipmentDay(now) && paidEarlier > 0 ? now : firstPackageDay(now);
  }
}

const inWords = (instant: Date | null): string | undefined => (instant ? dayInWords(instant) : undefined);

/** A price that is none of the club's may be in any currency, for any period. */
const priceInWords = ({ planId, cents, months }: StripeSubscription): string | undefined =>
  planId ? `${money(cents)} every ${months === 1 ? 'month' : `${months} months`}` : undefined;
