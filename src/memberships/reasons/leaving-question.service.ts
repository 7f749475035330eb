import { Injectable } from '@nestjs/common';
import { DataSource, MoreThan, type EntityManager } from 'typeorm';
import type { LeavingAnswer } from '../../club/leaving.js';
import { Clock } from '../../config/clock.js';
import { lockPerson } from '../../people/locks.js';
import { Standings } from '../standings.service.js';
import { StripeSubscription } from '../stripe/stripe-subscription.entity.js';
import { CancellationReason } from './cancellation-reason.entity.js';

const ASKED_FOR_MS = 60 * 86_400_000;

/** The one question for a member who has lately canceled, unless Stripe's portal has their answer. */
@Injectable()
export class LeavingQuestion {
  constructor(
    private readonly database: DataSource,
    private readonly standings: Standings,
    private readonly clock: Clock,
  ) {}

  async isOpenFor(personId: string): Promise<boolean> {
    return (await this.unexplained(this.database.manager, personId)) !== undefined;
  }

  /** Gives false when there is no question, or it has its answer. */
  answer(personId: string, reason: LeavingAnswer, comment: string): Promise<boolean> {
    return this.database.transaction(async (transaction) => {
      const subscriptionId =
        (await lockPerson(transaction, personId)) && (await this.unexplained(transaction, personId));
      if (!subscriptionId) return false;
      await transaction.insert(CancellationReason, { subscriptionId, reason, comment, isFromStripe: false });
      return true;
    });
  }

  private async unexplained(manager: EntityManager, personId: string): Promise<string | undefined> {
    const { subscriptionId: id } = await this.standings.of(personId, manager);
    const stoppedAt = MoreThan(new Date(this.clock.now().getTime() - ASKED_FOR_MS));
    if (!id || !(await manager.existsBy(StripeSubscription, { id, stoppedAt }))) return undefined;
    return (await manager.existsBy(CancellationReason, { subscriptionId: id })) ? undefined : id;
  }
}
