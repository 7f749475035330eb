import { Injectable } from '@nestjs/common';
import { IsNull, LessThanOrEqual, type EntityManager } from 'typeorm';
import { Clock } from '../config/clock.js';
import { Hold } from '../database/restores/hold.service.js';
import type { RestoreStep, StepNote, StepReview } from '../database/restores/restore-step.js';
import { dayInWords } from './dates.js';
import { Membership } from './membership.entity.js';
import { PriceChange } from './stripe/prices/price-change.entity.js';
import { RenewalDates } from './stripe/renewal-dates.service.js';
import { StripeBacklog } from './stripe/stripe-backlog.service.js';
import { StripeConnections } from './stripe/stripe-connections.service.js';
import { StripeGateway } from './stripe/stripe-gateway.service.js';
import { customerTask, StripeTasks } from './stripe/stripe-tasks.service.js';

const fromStripe = {
  clear: 'Payments, refunds and pauses at Stripe have been read again.',
  'taking-in': 'Payments at Stripe are being read again. Reload in a moment, with a worker running.',
  failing: 'Stripe is not answering, so payments by card may still be missing.',
};

/** After a restore, Stripe is read again at once. What the club would change there waits for the hold to end. */
@Injectable()
export class PaymentsStep implements RestoreStep {
  readonly name = 'payments';
  readonly title = 'Payments';
  readonly order = 10;

  constructor(
    private readonly gateway: StripeGateway,
    private readonly connections: StripeConnections,
    private readonly backlog: StripeBacklog,
    private readonly renewalDates: RenewalDates,
    private readonly tasks: StripeTasks,
    private readonly clock: Clock,
    hold: Hold,
  ) {
    hold.addStep(this);
  }

  onHold(transaction: EntityManager): Promise<boolean> {
    return this.connections.reconcileNow(transaction);
  }

  async review(manager: EntityManager): Promise<StepReview> {
    const { state } = await this.backlog.read(manager, { withGifts: true });
    const notes: StepNote[] = [
      {
        text: 'Months and gifts that were paid in cash, given or taken back since then are missing, and so are those members’ pauses, and anyone’s skips and pause dates. Enter each again on the person’s page, and give any money its day.',
        link: { label: 'Find a person', href: '/admin/people' },
      },
    ];
    if (await manager.existsBy(PriceChange, { outcome: IsNull() })) {
      notes.push({
        text: 'Subscribers are moving to a new price. If you called that off since then, call it off again, or change their price back in Stripe once it has moved.',
        link: { label: 'See the plans', href: '/admin/plans' },
      });
    }
    for (const { membership, atStripe, planned } of await this.renewalDates.unsent(manager)) {
      if (planned > atStripe) continue;
      notes.push({
        text: `A subscriber’s renewal was put off until ${dayInWords(atStripe)}, for a skip or months that are missing here. Ask them and enter those again, or it goes back to ${dayInWords(planned)}.`,
        link: { label: 'Open their page', href: `/admin/people/${membership.personId ?? ''}` },
      });
    }
    const paused = await manager.findBy(Membership, { pauseEndsAt: LessThanOrEqual(this.clock.now()) });
    for (const { personId, pauseEndsAt } of paused) {
      if (!personId || !pauseEndsAt) continue;
      notes.push({
        text: `A pause was to end on ${dayInWords(pauseEndsAt)}. It ends with the hold, and they are told, perhaps a second time. If they had chosen a later day, enter that again.`,
        link: { label: 'Open their page', href: `/admin/people/${personId}` },
      });
    }
    if (this.gateway.isOn)
      notes.unshift({ text: fromStripe[state], link: { label: 'See payments', href: '/admin/payments' } });
    return { notes, choices: state === 'taking-in' ? {} : { done: 'All payments are entered' } };
  }

  /** Sees again to each customer who was seen to during the hold, when nothing could be sent to Stripe. */
  async onRelease(transaction: EntityManager, _: unknown, { id }: { id: string }): Promise<void> {
    const customers = await transaction.query<{ id: string }[]>(
      `SELECT DISTINCT customer_id AS id FROM stripe_tasks
       WHERE customer_id IS NOT NULL AND coalesce(done_at, 'infinity') >= (SELECT noticed_at FROM restores WHERE id = $1)`,
      [id],
    );
    await this.tasks.add(
      transaction,
      customers.map((customer) => customerTask('change', customer.id)),
    );
  }
}
