import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource, In, IsNull, Not, type EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { Hold } from '../../database/restores/hold.service.js';
import { lockPerson } from '../../people/locks.js';
import type { Person } from '../../people/person.entity.js';
import { endPause } from '../due/end-pause.js';
import { Ledger } from '../ledger/ledger.service.js';
import { Membership } from '../membership.entity.js';
import { Memberships } from '../memberships.service.js';
import { StripeConnections } from './stripe-connections.service.js';
import { Customers } from './customers.service.js';
import { listForReview, type ReviewItem } from './list-for-review.js';
import { movedIn, type MovedIn } from './moves/moved-in.js';
import { MovedInvoices } from './moves/moved-invoices.service.js';
import { OutgoingChanges } from './outgoing-changes.service.js';
import { paidInvoicesOf, type PaidInvoice } from './paid-invoices.js';
import { Payments } from './payments.service.js';
import { planFields, PriceMeanings } from './prices/price-meanings.service.js';
import { PriceSwitches } from './prices/price-switches.service.js';
import { StripeCustomer } from './stripe-customer.entity.js';
import { toStoredSubscription, subscriptionsOf } from './stripe-objects.js';
import { StripeSubscription } from './stripe-subscription.entity.js';
import { SubscriptionNews } from './subscription-news.service.js';
import { Subscriptions } from './subscriptions.service.js';

/** All that Stripe says about one customer. */
interface Billing {
  subscriptions: ReturnType<typeof toStoredSubscription>[];
  /** The same, in Stripe's own words. */
  fetched: Stripe.Subscription[];
  invoices: PaidInvoice[];
  connectedAt: Date;
  /** Set when their pause was ended at Stripe, which may be before a shipment's hour that has since passed. */
  resumedAt?: Date;
  /** During a hold: when they undid a cancellation, which decides whether its mail may have left already. */
  keptAt?: Date;
}

/** Fetches everything about a customer afresh, so that the order and number of events cannot matter. */
@Injectable()
export class CustomerSync {
  constructor(
    private readonly database: DataSource,
    private readonly connection: StripeConnections,
    private readonly customers: Customers,
    private readonly outgoing: OutgoingChanges,
    private readonly subscriptions: Subscriptions,
    private readonly payments: Payments,
    private readonly movedInvoices: MovedInvoices,
    private readonly meanings: PriceMeanings,
    private readonly switches: PriceSwitches,
    private readonly memberships: Memberships,
    private readonly ledger: Ledger,
    private readonly news: SubscriptionNews,
    private readonly hold: Hold,
    private readonly clock: Clock,
  ) {}

  async run(stripe: Stripe, atStripe: Stripe.Customer | Stripe.DeletedCustomer): Promise<void> {
    const known = await this.database.manager.findOneBy(StripeCustomer, { id: atStripe.id });
    try {
      if (known && !atStripe.deleted && !(await this.hold.isOn())) {
        await this.outgoing.send(stripe, atStripe, known.membershipId);
        await this.switches.send(stripe, atStripe.id);
      }
    } finally {
      // A change that Stripe keeps refusing must not hold up this customer's payments.
      await this.fetchAndStore(stripe, atStripe, known);
    }
  }

  private async fetchAndStore(
    stripe: Stripe,
    atStripe: Stripe.Customer | Stripe.DeletedCustomer,
    known: StripeCustomer | null,
  ): Promise<void> {
    const { id } = atStripe;
    const fetched = await subscriptionsOf(stripe, id);
    const billing: Billing = {
      fetched,
      subscriptions: fetched.map(toStoredSubscription),
      invoices: await paidInvoicesOf(stripe, id),
      connectedAt: (await this.connection.current()).connectedAt,
    };
    const member = known && (await this.database.manager.findOneBy(Membership, { id: known.membershipId }));
    const isBilled = billing.subscriptions.some(({ state }) => state !== 'paused' && state !== 'ended');
    if (member?.pausedAt && !member.pauseUnsent && isBilled)
      billing.resumedAt = await this.subscriptions.resumedAt(stripe, id, member.pausedAt);
    if (await this.hold.isOn()) billing.keptAt = await this.keptAt(stripe, id, billing);
    if (!known && !atStripe.deleted && !(await this.customers.adoptNamed(id)) && isSubscriber(billing))
      await this.customers.adopt(atStripe);
    const move = await this.database.transaction((transaction) => this.store(transaction, id, billing));
    if (await this.hold.isOn()) return;
    await this.outgoing.sendRenewals(stripe, id, fetched, move?.at);
    const paused = { customerId: id, state: 'paused', planId: Not(IsNull()) } as const;
    for (const subscription of await this.database.manager.findBy(StripeSubscription, paused))
      await this.subscriptions.voidFailedInvoices(stripe, subscription.id, move?.at);
  }

  private async keptAt(
    stripe: Stripe,
    customerId: string,
    { subscriptions }: Billing,
  ): Promise<Date | undefined> {
    const renewing = subscriptions.filter(({ renewsAt }) => renewsAt).map(({ id }) => id);
    const copy = await this.database.manager.findOneBy(StripeSubscription, {
      id: In(renewing),
      renewsAt: IsNull(),
    });
    return copy ? this.subscriptions.keptAt(stripe, customerId, copy.stoppedAt ?? copy.startedAt) : undefined;
  }

  /** Gives their move, if they were moved in. */
  private async store(transaction: EntityManager, id: string, billing: Billing): Promise<MovedIn | null> {
    const customer = await transaction.findOneBy(StripeCustomer, { id });
    if (!customer) return null;
    const where = { id: customer.membershipId };
    const { personId } = await transaction.findOneByOrFail(Membership, where);
    const person = personId ? await lockPerson(transaction, personId) : null;
    // This fails if they were merged or erased while the lock was awaited, and the task is then repeated.
    const membership = await transaction.findOneByOrFail(Membership, {
      ...where,
      personId: personId ?? IsNull(),
    });

    const meanings = await this.meanings.of(transaction, pricesIn(billing));
    const copies = billing.fetched.map((subscription) => ({
      ...toStoredSubscription(subscription),
      ...planFields(subscription.items.data[0]?.price, meanings),
    }));
    if (customer.isMoved) await this.movedInvoices.meet(transaction, customer, copies, billing.invoices);
    const move = await movedIn(transaction, membership.id);
    const before = person && (await this.news.before(transaction, person, membership, id));
    await transaction.upsert(StripeSubscription, copies, ['id']);
    await this.switches.follow(transaction, id);
    const counted = move
      ? await this.movedInvoices.enterCovered(transaction, customer, move, billing, meanings)
      : billing;
    for (const invoice of counted.invoices) {
      await this.payments.enter(transaction, customer, invoice, meanings, counted.connectedAt);
      if (move) await this.movedInvoices.useOldPackages(transaction, customer, move, invoice);
    }
    const running = await this.subscriptions.running(transaction, membership.id);
    if (person) {
      // Only a subscription that was just fetched may pause or resume them. Their other customers' may be stale.
      // A pause that came with a sheet was never Stripe's, so Stripe's billing does not end it.
      const isSheetsPause =
        move &&
        membership.pausedAt &&
        membership.pausedAt <= move.at &&
        !before?.copies.some(({ state }) => state === 'paused');
      if (running.some(({ customerId }) => customerId === id) && !isSheetsPause) {
        membership.pausedAt = await this.followPause(transaction, membership, running, billing.resumedAt);
      }
      await this.admit(transaction, person, membership.id, running);
    }
    if (before)
      await this.news.tell(transaction, before, billing.fetched, billing.connectedAt, billing.keptAt);
    for (const finding of findings(membership, { ...billing, ...counted }, running))
      await listForReview(transaction, customer, finding);
    return move;
  }

  /** Takes over a pause or a resumption that was made at Stripe. Gives since when they are paused. */
  private async followPause(
    transaction: EntityManager,
    { id, pausedAt, pauseUnsent }: Membership,
    running: StripeSubscription[],
    resumedAt = this.clock.now(),
  ): Promise<Date | null> {
    if (pauseUnsent) return pausedAt;
    const since = running.every(({ state }) => state === 'paused') ? (pausedAt ?? this.clock.now()) : null;
    if (since) await transaction.update(Membership, id, { pausedAt: since });
    else if (pausedAt) await endPause(transaction, id, resumedAt);
    return since;
  }

  /** Makes them a member, if they have one of the club's plans or a paid month. */
  private async admit(
    transaction: EntityManager,
    person: Person,
    membershipId: string,
    running: StripeSubscription[],
  ): Promise<void> {
    const subscription = running.find(({ planId }) => planId !== null);
    if (subscription || (await this.ledger.balance(transaction, membershipId)) > 0) {
      await this.memberships.admit(transaction, person, subscription?.startedAt ?? this.clock.now());
    }
  }
}

const pricesIn = ({ fetched, invoices }: Billing): Stripe.Price[] => [
  ...fetched.flatMap(({ items }) => items.data[0]?.price ?? []),
  ...invoices.flatMap(({ bought }) => (typeof bought === 'object' ? bought.price : [])),
];

/** A customer whom the club does not know becomes a person only with a running subscription, or one paid for since connecting. */
const isSubscriber = ({ subscriptions, invoices, connectedAt }: Billing): boolean =>
  subscriptions.some(({ state }) => state !== 'ended') ||
  (subscriptions.length > 0 && invoices.some(({ paidAt }) => paidAt >= connectedAt));

/** What an operator has to look at, beyond the single invoices that `Payments` lists. */
function findings(
  { personId, erasedAt, pausedAt }: Membership,
  { subscriptions, invoices, connectedAt }: Billing,
  running: StripeSubscription[],
): ReviewItem[] {
  if (!personId) {
    const late = invoices.filter(({ paidAt, cents }) => cents > 0 && erasedAt && paidAt > erasedAt);
    return [...late, ...running].map(({ id }) => ({ problem: 'after-erasure', stripeId: id }));
  }
  const found: ReviewItem[] = invoices
    .filter(({ paidAt, cents, returnedCents }) => pausedAt && paidAt > pausedAt && cents > returnedCents)
    .map(({ id, cents }) => ({ problem: 'paid-while-paused', stripeId: id, cents }));
  const earlier = invoices.findLast(({ paidAt, bought }) => paidAt < connectedAt && bought !== 0);
  if (
    earlier &&
    subscriptions.some(
      ({ startedAt, endsAt }) => startedAt < connectedAt && !(endsAt && endsAt < connectedAt),
    )
  ) {
    found.push({ problem: 'opening-balance', stripeId: earlier.id, cents: earlier.cents });
  }
  const second = running.map(({ id }) => id).sort()[1];
  if (second) found.push({ problem: 'two-subscriptions', stripeId: second });
  return found;
}
