import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { monthsAfter } from '../dates.js';
import { PackageDates } from '../due/package-dates.service.js';
import { Membership } from '../membership.entity.js';
import { renewalOnceUsed } from './put-off.js';
import { StripeSubscription } from './stripe-subscription.entity.js';

type Renewing = Pick<StripeSubscription, 'state' | 'planId' | 'renewsAt' | 'endsAt' | 'putOffFrom'>;

/** A renewal that Stripe has on another day than it should be. */
export interface UnsentMove {
  membership: Membership;
  atStripe: Date;
  planned: Date;
}

/** Works out afresh when a subscription should renew. Pages and mails tell that date, and a worker gives it to Stripe. */
@Injectable()
export class RenewalDates {
  constructor(
    private readonly database: DataSource,
    private readonly packageDates: PackageDates,
    private readonly clock: Clock,
  ) {}

  /**
   * Stripe's own date, unless the renewal waits for paid months to be used. A subscription that is paused, failing
   * or set to end is left alone. `unskipped` asks what taking that month's skip back would make of it.
   */
  async planned(
    manager: EntityManager,
    membership: Membership,
    { state, planId, renewsAt, endsAt, putOffFrom }: Renewing,
    unskipped?: string,
  ): Promise<Date | null> {
    // Just after they resume, the copy still says paused.
    const canMove = (state === 'active' || putOffFrom) && planId && !endsAt && !membership.pausedAt;
    // After a restore, Stripe may have a renewal put off for a reason that the club has lost.
    if (!renewsAt || !canMove || !(membership.renewalWaits || putOffFrom)) return renewsAt;
    const outlook = await this.packageDates.outlook(manager, membership);
    const skips = outlook.skips.filter((month) => month !== unskipped);
    return renewalOnceUsed(putOffFrom ?? renewsAt, { ...outlook, skips }, this.clock.now());
  }

  /** For someone who is about to subscribe: gives the first renewal of a plan of so many months. */
  async ifSubscribedNow(personId: string): Promise<(months: number) => Date> {
    const { manager } = this.database;
    const now = this.clock.now();
    const membership = await manager.findOneBy(Membership, { personId, renewalWaits: true });
    if (!membership) return (months) => monthsAfter(now, months);
    const outlook = await this.packageDates.outlook(manager, membership);
    return (months) =>
      renewalOnceUsed(monthsAfter(now, months), { ...outlook, monthsLeft: outlook.monthsLeft + months }, now);
  }

  async unsent(manager: EntityManager): Promise<UnsentMove[]> {
    const waiting = await manager.query<{ id: string; membershipId: string }[]>(
      `SELECT subscription.id, membership_id AS "membershipId" FROM stripe_subscriptions AS subscription
       JOIN stripe_customers AS customer ON customer.id = customer_id JOIN memberships ON memberships.id = membership_id
       WHERE state = 'active' AND person_id IS NOT NULL AND (renewal_waits OR put_off_from IS NOT NULL)`,
    );
    const moves: UnsentMove[] = [];
    for (const { id, membershipId } of waiting) {
      const membership = await manager.findOneByOrFail(Membership, { id: membershipId });
      const copy = await manager.findOneByOrFail(StripeSubscription, { id });
      const planned = await this.planned(manager, membership, copy);
      if (planned && copy.renewsAt && planned.getTime() !== copy.renewsAt.getTime())
        moves.push({ membership, atStripe: copy.renewsAt, planned });
    }
    return moves;
  }
}
