import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource, In } from 'typeorm';
import { StripeConnections } from './stripe-connections.service.js';
import {
  everyPage,
  giftOf,
  idOf,
  PAGE,
  secondsOf,
  toStoredSubscription,
  unlessMissing,
} from './stripe-objects.js';
import { StripeSubscription } from './stripe-subscription.entity.js';
import type { Bookmark } from './stripe-task.entity.js';
import { customerTask, type NewTask } from './stripe-tasks.service.js';

/** An invoice made this long before Stripe was connected may still be paid afterward. */
const LATE_PAYMENT_SECONDS = 365 * 86_400;

/** What one page gave. It has no `after` when it is its list's last. */
type Page = { found: NewTask[] } & Partial<Pick<Bookmark, 'after' | 'unlisted'>>;

const endOf = ({ data, has_more }: Stripe.ApiList<{ id: string }>): string | undefined =>
  has_more ? data.at(-1)?.id : undefined;

const customerTasks = (subscriptions: Stripe.Subscription[]): NewTask[] =>
  [...new Set(subscriptions.map(({ customer }) => idOf(customer) ?? ''))].map((id) =>
    customerTask('found', id),
  );

/** Its id holds the object's status, so each status is handled once. */
const paymentTask = (
  { object, id, status }: Stripe.Invoice | Stripe.Checkout.Session | Stripe.Refund | Stripe.Dispute,
  customerId: string | null = null,
): NewTask => ({ id: `${id}:${status ?? ''}`, type: 'found', object, objectId: id, customerId });

/** Reads one page of one of Stripe's lists for the reconciliation. */
@Injectable()
export class ReconciliationPages {
  constructor(
    private readonly database: DataSource,
    private readonly connection: StripeConnections,
  ) {}

  async read(stripe: Stripe, bookmark: Bookmark): Promise<Page> {
    const connected = secondsOf((await this.connection.current()).connectedAt);
    const recent = {
      ...PAGE,
      starting_after: bookmark.after,
      created: { gte: connected - LATE_PAYMENT_SECONDS },
    };
    switch (bookmark.list) {
      case 'subscriptions':
        return this.changedSubscriptions(stripe, bookmark);
      case 'unlisted':
        return this.nextUnlisted(stripe, bookmark);
      case 'test-clocks':
        return bookmark.livemode ? { found: [] } : nextTestClock(stripe, bookmark);
      case 'invoices': {
        const page = await stripe.invoices.list({ status: 'paid', ...recent });
        const paid = page.data.filter(
          ({ status_transitions }) => (status_transitions.paid_at ?? 0) >= connected,
        );
        return {
          found: paid.map((invoice) => paymentTask(invoice, idOf(invoice.customer))),
          after: endOf(page),
        };
      }
      case 'gifts': {
        const page = await stripe.checkout.sessions.list({ status: 'complete', ...recent });
        const found = page.data.filter(giftOf).map((one) => ({ ...paymentTask(one), hasNoCustomer: true }));
        return { found, after: endOf(page) };
      }
      case 'refunds':
      case 'disputes': {
        const page = await stripe[bookmark.list].list(recent);
        return { found: page.data.map((one) => paymentTask(one)), after: endOf(page) };
      }
    }
  }

  private async changedSubscriptions(stripe: Stripe, { after, unlisted }: Bookmark): Promise<Page> {
    const page = await stripe.subscriptions.list({ status: 'all', ...PAGE, starting_after: after });
    const listed = new Set(page.data.map(({ id }) => id));
    const copies = await this.database.manager.findBy(StripeSubscription, { id: In([...listed]) });
    const changed = page.data.filter((subscription) => {
      const now = toStoredSubscription(subscription);
      const copy = copies.find(({ id }) => id === now.id);
      if (!copy) return now.state !== 'ended';
      // The stored one is made a plain object first, since `isDeepStrictEqual` compares classes too.
      const stored = Object.assign({}, copy);
      return !isDeepStrictEqual(stored, Object.assign({}, stored, now));
    });
    return {
      found: customerTasks(changed),
      after: endOf(page),
      unlisted: unlisted.filter((id) => !listed.has(id)),
    };
  }

  /** The list leaves out a subscription on a test clock, so only Stripe's word on that very one ends it here. */
  private async nextUnlisted(stripe: Stripe, { unlisted: [id, ...rest] }: Bookmark): Promise<Page> {
    // The owner may have deleted the test data, or the key may be another account's.
    if (id && !(await stripe.subscriptions.retrieve(id).catch(unlessMissing)))
      await this.database.manager.update(StripeSubscription, id, { state: 'ended', renewsAt: null });
    return { found: [], after: rest.length > 0 ? id : undefined, unlisted: rest };
  }
}

/** The other lists leave out what is on a test clock, so its few customers are all fetched afresh. */
async function nextTestClock(stripe: Stripe, { after }: Bookmark): Promise<Page> {
  const page = await stripe.testHelpers.testClocks.list({ limit: 1, starting_after: after });
  const [clock] = page.data;
  const subscriptions = clock
    ? await everyPage(stripe.subscriptions.list({ test_clock: clock.id, status: 'all' }))
    : [];
  return { found: customerTasks(subscriptions), after: endOf(page) };
}
