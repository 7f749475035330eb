import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not } from 'typeorm';
import { Hold } from '../../database/restores/hold.service.js';
import { Membership } from '../membership.entity.js';
import { Standings } from '../standings.service.js';
import { StripeGateway } from './stripe-gateway.service.js';
import { isOpen } from './stripe-objects.js';
import { StripeSubscription } from './stripe-subscription.entity.js';
import { StripeTasks } from './stripe-tasks.service.js';

/** How long a member waits for the worker, so that the page that they come back to shows the change. */
const WAIT_MS = 3000;
const POLL_MS = 100;

/** The way back for a member who has canceled, while their subscription still runs. */
@Injectable()
export class Cancellations {
  constructor(
    private readonly database: DataSource,
    private readonly gateway: StripeGateway,
    private readonly standings: Standings,
    private readonly tasks: StripeTasks,
    private readonly hold: Hold,
  ) {}

  /**
   * Gives `noted` when Stripe has the change and the club's copy does not yet.
   * @throws StripeFailure
   */
  async undo(personId: string): Promise<'undone' | 'noted' | 'not-canceled' | 'on-hold'> {
    const { manager } = this.database;
    const { subscriptionId: id } = await this.standings.of(personId);
    const canceled = { state: Not('ended' as const), renewsAt: IsNull() };
    if (!id || !this.gateway.isOn || !(await manager.existsBy(StripeSubscription, { id, ...canceled })))
      return 'not-canceled';
    if (await this.hold.isOn()) return 'on-hold';

    const stillRuns = await this.gateway.callForVisitor(async (stripe) => {
      const subscription = await stripe.subscriptions.retrieve(id);
      if (!isOpen(subscription)) return false;
      // Stripe has two ways to set an end, and each is cleared by its own field.
      const noEnd = subscription.cancel_at_period_end
        ? { cancel_at_period_end: false }
        : { cancel_at: '' as const };
      await stripe.subscriptions.update(id, { ...noEnd, proration_behavior: 'none' });
      return true;
    });
    const membership = await manager.findOneByOrFail(Membership, { personId });
    await this.database.transaction((transaction) => this.tasks.syncMembership(transaction, membership.id));
    if (!stillRuns) return 'not-canceled';

    for (let waited = 0; waited < WAIT_MS; waited += POLL_MS) {
      await sleep(POLL_MS);
      if (await manager.existsBy(StripeSubscription, { id, renewsAt: Not(IsNull()) })) return 'undone';
    }
    return 'noted';
  }
}
