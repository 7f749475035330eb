import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { PackageDates } from '../due/package-dates.service.js';
import type { Membership } from '../membership.entity.js';
import { renewalOnceUsed } from './put-off.js';
import type { StripeSubscription } from './stripe-subscription.entity.js';

/** Works out afresh when a subscription should renew. Pages and mails tell that date, and a worker gives it to Stripe. */
@Injectable()
export class RenewalDates {
  constructor(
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
    { state, planId, renewsAt, endsAt, putOffFrom }: StripeSubscription,
    unskipped?: string,
  ): Promise<Date | null> {
    const canMove = state === 'active' && planId && !endsAt && !membership.pausedAt;
    // After a restore, Stripe may have a renewal put off for a reason that the club has lost.
    if (!renewsAt || !canMove || !(membership.renewalWaits || putOffFrom)) return renewsAt;
    const outlook = await this.packageDates.outlook(manager, membership);
    const skips = outlook.skips.filter((month) => month !== unskipped);
    return renewalOnceUsed(putOffFrom ?? renewsAt, { ...outlook, skips }, this.clock.now());
  }
}
