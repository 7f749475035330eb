import { randomBytes } from 'node:crypto';
import type Stripe from 'stripe';
import type * as Kept from './records.js';
import { Refusal } from './records.js';

/** Stripe's retries of a failed payment give up after about this long, and it then cancels. */
const RETRY_SECONDS = 21 * 86_400;

export const newId = (prefix: string) => `${prefix}_${randomBytes(12).toString('hex')}`;

export function added<Row>(rows: Row[], row: Row) {
  rows.push(row);
  return row;
}

function addMonths(seconds: number, months: number) {
  const date = new Date(seconds * 1000);
  const lastDay = new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months + 1, 0)).getUTCDate();
  return date.setUTCMonth(date.getUTCMonth() + months, Math.min(date.getUTCDate(), lastDay)) / 1000;
}

export type Emit = (
  type: Stripe.Event.Type,
  object: { object: string; id: string; customer?: string },
) => void;

/** One mode of a Stripe account. Its methods are what the owner, a customer, a bank or time can do. */
export class Account {
  readonly customers: Kept.Customer[] = [];
  readonly prices: Kept.Price[] = [];
  readonly subscriptions: Kept.Subscription[] = [];
  readonly invoices: Kept.Invoice[] = [];
  readonly charges: Kept.Charge[] = [];
  readonly refunds: Kept.Refund[] = [];
  readonly disputes: Kept.Dispute[] = [];
  readonly sessions: Kept.CheckoutSession[] = [];
  readonly portalConfigurations: Kept.PortalConfiguration[] = [];
  readonly portalSessions: Kept.PortalSession[] = [];
  /** The `customer.subscription.updated` events that ended a pause. */
  readonly resumptions: { id: string; created: number; type: string; data: object }[] = [];
  readonly webhookUrls: string[] = [];

  constructor(
    readonly livemode: boolean,
    readonly now: () => number,
    private readonly emit: Emit,
  ) {}

  addCustomer(email: string | null, name: string | null = null) {
    return added(this.customers, { id: newId('cus'), email, name, deleted: false, cardWorks: true });
  }

  changeEmail(customer: Kept.Customer, email: string) {
    customer.email = email;
    this.emit('customer.updated', { object: 'customer', id: customer.id });
  }

  deleteCustomer(customer: Kept.Customer) {
    for (const subscription of this.subscriptions)
      if (subscription.customer === customer) this.cancel(subscription);
    customer.deleted = true;
    this.emit('customer.deleted', { object: 'customer', id: customer.id });
  }

  addPrice(cents: number, months: number, more: Partial<Kept.Price> = {}) {
    return added(this.prices, {
      id: newId('price'),
      product: newId('prod'),
      cents,
      months,
      lookupKey: null,
      metadata: {},
      ...more,
    });
  }

  /** `at` dates it back, as for a subscriber from before the club was connected. */
  subscribe(customer: Kept.Customer, price: Kept.Price, { percentOff = 0, at = this.now() } = {}) {
    const subscription = added<Kept.Subscription>(this.subscriptions, {
      ...{ id: newId('sub'), customer, price, percentOff, status: 'incomplete', created: at },
      ...{ anchor: at, monthsBilled: 0, periodEnd: at, cancelAtPeriodEnd: false, endedAt: null },
      isCollectionPaused: false,
    });
    this.changed(subscription, 'created');
    this.renew(subscription);
    return subscription;
  }

  /** Gives whether it was paid. A declined card leaves the page open, and an incomplete subscription. */
  payCheckout(session: Kept.CheckoutSession, { cardWorks = true, percentOff = 0 } = {}) {
    if (session.status !== 'open') throw new Refusal('This checkout has ended.');
    this.setCard(session.customer, cardWorks);
    session.subscription ??= this.subscribe(session.customer, session.price, { percentOff });
    if (session.subscription.status === 'incomplete') return false;
    session.status = 'complete';
    this.emit('checkout.session.completed', {
      object: 'checkout.session',
      id: session.id,
      customer: session.customer.id,
    });
    return true;
  }

  expire(session: Kept.CheckoutSession) {
    if (session.status !== 'open') throw new Refusal('Only an open Checkout Session can be expired.');
    session.status = 'expired';
    if (session.subscription)
      Object.assign(session.subscription, { status: 'incomplete_expired', endedAt: this.now() });
  }

  /** A card that works pays what is open at once. */
  setCard(customer: Kept.Customer, works: boolean) {
    customer.cardWorks = works;
    for (const invoice of this.invoices) {
      const { subscription, status } = invoice;
      if (status === 'open' && subscription.customer === customer && !subscription.endedAt)
        this.collect(invoice, this.now());
    }
  }

  /** Another length of period begins at once, and is billed in full. `prorate` credits the rest of the old one. */
  changePlan(subscription: Kept.Subscription, price: Kept.Price, { prorate = false } = {}) {
    const { price: old, periodEnd: end } = subscription;
    subscription.price = price;
    const credit = {
      price: old,
      cents: -Math.round(old.cents / 10),
      start: this.now(),
      end,
      proration: true,
    };
    if (price.months !== old.months) this.restart(subscription, prorate ? [credit] : []);
    this.changed(subscription);
  }

  update(subscription: Kept.Subscription, changes: Partial<Kept.Subscription>) {
    if (subscription.endedAt) throw new Refusal('A canceled subscription can only update its metadata.');
    if (changes.cancelAtPeriodEnd !== undefined) {
      subscription.cancellation = changes.cancelAtPeriodEnd
        ? { at: this.now(), reason: 'cancellation_requested' }
        : undefined;
    }
    const { id, customer, status, isCollectionPaused } = subscription;
    const previous_attributes = {
      ...(status === 'paused' && changes.status && { status }),
      ...(isCollectionPaused &&
        changes.isCollectionPaused === false && { pause_collection: { behavior: 'void', resumes_at: null } }),
    };
    if (Object.keys(previous_attributes).length > 0) {
      const data = { object: { object: 'subscription', id, customer: customer.id }, previous_attributes };
      const type = 'customer.subscription.updated';
      this.resumptions.push({ id: newId('evt'), created: this.now(), type, data });
    }
    this.changed(Object.assign(subscription, changes));
  }

  /** Begins a new period now, and bills it. */
  restart(subscription: Kept.Subscription, extraLines: Kept.Line[] = []) {
    Object.assign(subscription, { anchor: this.now(), monthsBilled: 0, periodEnd: this.now() });
    this.renew(subscription, extraLines);
  }

  /** From the status `paused`, in which no period was billed. */
  resume(subscription: Kept.Subscription, { restart = true } = {}) {
    while (subscription.periodEnd <= this.now()) {
      subscription.monthsBilled += subscription.price.months;
      subscription.periodEnd = addMonths(subscription.anchor, subscription.monthsBilled);
    }
    this.update(subscription, { status: 'active' });
    if (restart) this.restart(subscription);
  }

  /** Puts the next bill off, with an invoice for nothing. */
  startTrial(subscription: Kept.Subscription, end: number) {
    const start = this.now();
    if (end <= start || end > start + 730 * 86_400) throw new Refusal('Invalid trial_end');
    this.bill(subscription, [{ price: subscription.price, cents: 0, start, end, proration: false }], start);
    this.update(subscription, { status: 'trialing', anchor: end, monthsBilled: 0, periodEnd: end });
  }

  cancel(subscription: Kept.Subscription, at = this.now()) {
    if (subscription.endedAt) return;
    subscription.cancellation ??= { at, reason: 'cancellation_requested' };
    this.changed(Object.assign(subscription, { status: 'canceled', endedAt: at }), 'deleted');
  }

  voidInvoice(invoice: Kept.Invoice) {
    if (invoice.status !== 'open') throw new Refusal('You can only void an open invoice.');
    invoice.status = 'void';
    if (invoice.subscription.status === 'past_due') this.update(invoice.subscription, { status: 'active' });
  }

  refunded(charge: Kept.Charge) {
    return this.refunds.reduce(
      (sum, one) => sum + (one.charge === charge && one.status === 'succeeded' ? one.cents : 0),
      0,
    );
  }

  refund(charge: Kept.Charge, cents = charge.invoice.cents - this.refunded(charge)) {
    const refund = added<Kept.Refund>(this.refunds, {
      id: newId('re'),
      charge,
      cents,
      status: 'succeeded',
      created: this.now(),
    });
    this.emit('charge.refunded', {
      object: 'charge',
      id: charge.id,
      customer: charge.invoice.subscription.customer.id,
    });
    return refund;
  }

  failRefund(refund: Kept.Refund) {
    refund.status = 'failed';
    this.emit('refund.failed', { object: 'refund', id: refund.id });
  }

  /** Opens a dispute, or decides the one that is open. */
  dispute(charge: Kept.Charge, status: Kept.Dispute['status']) {
    const dispute =
      this.disputes.find((one) => one.charge === charge) ??
      added(this.disputes, { id: newId('du'), charge, status, created: this.now() });
    dispute.status = status;
    this.emit(status === 'needs_response' ? 'charge.dispute.created' : 'charge.dispute.closed', {
      object: 'dispute',
      id: dispute.id,
    });
  }

  /** Does all that has fallen due since the clock last moved. */
  catchUp() {
    const now = this.now();
    for (const session of this.sessions)
      if (session.status === 'open' && session.expiresAt <= now) this.expire(session);
    for (const subscription of this.subscriptions) {
      while (!subscription.endedAt && !['paused', 'incomplete'].includes(subscription.status)) {
        const unpaid =
          subscription.status === 'past_due' &&
          this.invoices.find((one) => one.subscription === subscription && one.status === 'open');
        const due = unpaid ? unpaid.created + RETRY_SECONDS : subscription.periodEnd;
        if (due > now) break;
        if (unpaid) subscription.cancellation = { at: due, reason: 'payment_failed' };
        if (unpaid || subscription.cancelAtPeriodEnd) this.cancel(subscription, due);
        else this.renew(subscription);
      }
    }
  }

  private renew(subscription: Kept.Subscription, extraLines: Kept.Line[] = []) {
    const { price, periodEnd: start } = subscription;
    subscription.monthsBilled += price.months;
    subscription.periodEnd = addMonths(subscription.anchor, subscription.monthsBilled);
    if (subscription.status === 'trialing') subscription.status = 'active';
    this.bill(
      subscription,
      [...extraLines, { price, cents: price.cents, start, end: subscription.periodEnd, proration: false }],
      start,
    );
    this.changed(subscription);
  }

  private bill(subscription: Kept.Subscription, lines: Kept.Line[], created: number) {
    const cents = Math.round(
      lines.reduce((sum, line) => sum + line.cents, 0) * (1 - subscription.percentOff / 100),
    );
    const status = subscription.isCollectionPaused ? 'void' : 'open';
    const invoice = added<Kept.Invoice>(this.invoices, {
      id: newId('in'),
      subscription,
      status,
      created,
      paidAt: null,
      cents,
      lines,
    });
    if (status === 'open') this.collect(invoice, created);
  }

  private collect(invoice: Kept.Invoice, at: number) {
    const { id, subscription, cents } = invoice;
    const isPaid = cents <= 0 || subscription.customer.cardWorks;
    if (isPaid) Object.assign(invoice, { status: 'paid', paidAt: at });
    if (isPaid && cents > 0)
      this.charges.push({ id: newId('ch'), paymentIntent: newId('pi'), invoice, created: at });
    if (subscription.status !== 'paused' && (isPaid || subscription.status !== 'incomplete')) {
      subscription.status = isPaid ? 'active' : 'past_due';
    }
    this.emit(isPaid ? 'invoice.paid' : 'invoice.payment_failed', {
      object: 'invoice',
      id,
      customer: subscription.customer.id,
    });
  }

  private changed({ id, customer }: Kept.Subscription, how: 'created' | 'updated' | 'deleted' = 'updated') {
    this.emit(`customer.subscription.${how}`, { object: 'subscription', id, customer: customer.id });
  }
}
