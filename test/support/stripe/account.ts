import { randomBytes } from 'node:crypto';
import type Stripe from 'stripe';
import { anchorAt, creditFor, nextPeriod, skipTo } from './periods.js';
import type * as Kept from './records.js';
import { amountOf, Refusal } from './records.js';

/** Stripe's retries of a failed payment give up after about this long, and it then cancels. */
const RETRY_SECONDS = 21 * 86_400;

/** How long the invoice of a resumption waits for someone to try to pay it. */
const RESUMPTION_SECONDS = 23 * 3600;

const WHILE_PAUSED = { void: 'void', keep_as_draft: 'draft', mark_uncollectible: 'uncollectible' } as const;

export const newId = (prefix: string) => `${prefix}_${randomBytes(12).toString('hex')}`;

export function added<Row>(rows: Row[], row: Row) {
  rows.push(row);
  return row;
}

function remove<Row>(rows: Row[], isGone: (row: Row) => boolean) {
  rows.splice(0, rows.length, ...rows.filter((row) => !isGone(row)));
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
  /** While this is off, no charge has a balance transaction, as just after it is made. */
  settlesCharges = true;
  readonly refunds: Kept.Refund[] = [];
  readonly disputes: Kept.Dispute[] = [];
  readonly sessions: Kept.CheckoutSession[] = [];
  readonly oneTimeSessions: Kept.OneTimeSession[] = [];
  readonly portalConfigurations: Kept.PortalConfiguration[] = [];
  readonly portalSessions: Kept.PortalSession[] = [];
  /** The `customer.subscription.updated` events that ended a pause or undid a cancellation. */
  readonly resumptions: { id: string; created: number; type: string; data: object }[] = [];
  readonly testClocks: Kept.TestClock[] = [];
  readonly archivedProducts: string[] = [];
  /** Destinations of snapshot events, and of thin ones. */
  readonly webhookUrls: string[] = [];
  readonly thinWebhookUrls: string[] = [];
  /** Of new subscriptions. */
  billingMode: Kept.BillingMode = 'flexible';
  /** Whether Managed Payments is on for each Checkout session that does not turn it off. */
  managedPayments = false;

  constructor(
    readonly livemode: boolean,
    readonly now: () => number,
    private readonly emit: Emit,
  ) {}

  timeOf({ clock }: Kept.Customer) {
    return clock?.frozenTime ?? this.now();
  }

  addTestClock(frozenTime = this.now()) {
    return added(this.testClocks, { id: newId('clock'), frozenTime });
  }

  /** Its customers go with it, and all that is theirs. */
  deleteTestClock(clock: Kept.TestClock) {
    remove(this.charges, ({ invoice }) => invoice.subscription.customer.clock === clock);
    remove(this.invoices, ({ subscription }) => subscription.customer.clock === clock);
    remove(this.subscriptions, ({ customer }) => customer.clock === clock);
    remove(this.customers, (customer) => customer.clock === clock);
    remove(this.testClocks, (one) => one === clock);
  }

  addCustomer(email: string | null, name: string | null = null, clock?: Kept.TestClock) {
    return added(this.customers, { id: newId('cus'), email, name, deleted: false, cardWorks: true, clock });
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
      active: true,
      lookupKey: null,
      metadata: {},
      ...more,
    });
  }

  /** `at` dates it back, as for a subscriber from before the club was connected. */
  subscribe(
    customer: Kept.Customer,
    price: Kept.Price,
    { percentOff = 0, at = this.timeOf(customer), billingMode = this.billingMode, trialEnd = 0 } = {},
  ) {
    const subscription = added<Kept.Subscription>(this.subscriptions, {
      ...{ id: newId('sub'), customer, price, percentOff, status: 'incomplete', created: at },
      periodStart: at,
      ...{ anchor: at, monthsBilled: 0, periodEnd: at, cancelAtPeriodEnd: false, endedAt: null },
      ...{ billingMode, cancelAt: null, isCollectionPaused: false, pauseBehavior: 'void', pendingLines: [] },
    });
    this.changed(subscription, 'created');
    if (trialEnd) this.startTrial(subscription, trialEnd);
    else this.renew(subscription);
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

  payOnce(session: Kept.OneTimeSession) {
    if (session.status !== 'open') throw new Refusal('This checkout has ended.');
    session.status = 'complete';
    session.charge = {
      id: newId('ch'),
      paymentIntent: newId('pi'),
      cents: session.cents,
      created: this.now(),
    };
    this.emit('checkout.session.completed', { object: 'checkout.session', id: session.id });
  }

  /** Oldest first. */
  allSessions() {
    return [...this.sessions, ...this.oneTimeSessions].sort((a, b) => a.created - b.created);
  }

  allCharges(): Kept.AnyCharge[] {
    return [...this.charges, ...this.oneTimeSessions.flatMap(({ charge }) => charge ?? [])];
  }

  expire(session: Kept.CheckoutSession | Kept.OneTimeSession) {
    if (session.status !== 'open') throw new Refusal('Only an open Checkout Session can be expired.');
    session.status = 'expired';
    if ('subscription' in session && session.subscription)
      Object.assign(session.subscription, { status: 'incomplete_expired', endedAt: this.now() });
  }

  /** A card that works pays what is open at once. */
  setCard(customer: Kept.Customer, works: boolean) {
    customer.cardWorks = works;
    for (const invoice of this.invoices) {
      const { subscription, status, attempted } = invoice;
      if (status === 'open' && attempted && subscription.customer === customer && !subscription.endedAt)
        this.collect(invoice, this.timeOf(customer));
    }
  }

  /**
   * In classic mode, another length of period begins at once and is billed in full. In flexible mode the anchor
   * stays unless it is reset, and only prorations make an invoice. `later` leaves them for the next one.
   */
  changePlan(
    subscription: Kept.Subscription,
    price: Kept.Price,
    { prorate = false, resetAnchor = false }: { prorate?: boolean | 'later'; resetAnchor?: boolean } = {},
  ) {
    if (subscription.status === 'paused') throw new Refusal('A paused subscription must be resumed first.');
    const now = this.timeOf(subscription.customer);
    const isNewInterval =
      price.months !== subscription.price.months || !price.isInYears !== !subscription.price.isInYears;
    const isNewPeriod = resetAnchor || isNewInterval;
    if (prorate && isNewPeriod) subscription.pendingLines.push(creditFor(subscription, now));
    subscription.price = price;
    const bills =
      subscription.billingMode === 'classic' || subscription.status === 'trialing' || prorate === true;
    if (isNewPeriod && bills) this.restart(subscription);
    else if (isNewPeriod) skipTo(resetAnchor ? anchorAt(subscription, now) : subscription, now);
    this.changed(subscription);
  }

  update(subscription: Kept.Subscription, changes: Partial<Kept.Subscription>) {
    if (subscription.endedAt) throw new Refusal('A canceled subscription can only update its metadata.');
    this.noteResumption(subscription, changes);
    Object.assign(subscription, changes);
    if ('cancelAtPeriodEnd' in changes || 'cancelAt' in changes) {
      subscription.cancellation =
        subscription.cancelAtPeriodEnd || subscription.cancelAt
          ? { at: this.timeOf(subscription.customer), reason: 'cancellation_requested' }
          : undefined;
    }
    this.changed(subscription);
  }

  /** To the end of the period, which each billing mode notes in its own field. */
  cancelInPortal(subscription: Kept.Subscription) {
    const isAtDate = subscription.billingMode === 'flexible' && subscription.status !== 'paused';
    this.update(subscription, isAtDate ? { cancelAt: subscription.periodEnd } : { cancelAtPeriodEnd: true });
  }

  /** The portal asks why once the cancellation is made, so the answer comes with an event of its own. */
  explainCancellation(subscription: Kept.Subscription, answer: { feedback: string; comment?: string }) {
    if (!subscription.cancellation) throw new Refusal('The subscription is not canceled.');
    Object.assign(subscription.cancellation, answer);
    this.changed(subscription);
  }

  /** Begins a new period now, and bills it. */
  restart(subscription: Kept.Subscription) {
    this.renew(anchorAt(subscription, this.timeOf(subscription.customer)));
  }

  /** To the status `paused`, which ends the period. `credit` is for its unused time. */
  pause(subscription: Kept.Subscription, { credit = false } = {}) {
    if (subscription.billingMode === 'classic' || !['active', 'past_due'].includes(subscription.status))
      throw new Refusal('Only an active subscription in flexible billing mode can be paused.');
    const now = this.timeOf(subscription.customer);
    if (credit) subscription.pendingLines.push(creditFor(subscription, now));
    this.update(subscription, { status: 'paused', periodEnd: now });
  }

  /** From the status `paused`. A new period has an invoice, and the status stays until that is paid. */
  resume(subscription: Kept.Subscription, { restart = true, pay = true } = {}) {
    if (subscription.status !== 'paused')
      throw new Refusal('You can only resume a subscription that is paused.');
    const now = this.timeOf(subscription.customer);
    if (restart) {
      const invoice = this.draft(subscription, nextPeriod(anchorAt(subscription, now)));
      Object.assign(invoice, { status: 'open', autoAdvance: pay });
      if (pay) this.collect(invoice, now);
      if (invoice.status !== 'paid') return;
    } else skipTo(subscription, now);
    this.update(subscription, { status: 'active' });
  }

  /** Puts the next bill off, with an invoice for nothing. */
  startTrial(subscription: Kept.Subscription, end: number) {
    const start = this.timeOf(subscription.customer);
    if (end <= start || end > start + 730 * 86_400) throw new Refusal('Invalid trial_end');
    this.bill(subscription, { price: subscription.price, cents: 0, start, end, proration: false });
    this.update(subscription, {
      status: 'trialing',
      anchor: end,
      monthsBilled: 0,
      periodStart: start,
      periodEnd: end,
    });
  }

  cancel(subscription: Kept.Subscription, at = this.timeOf(subscription.customer)) {
    if (subscription.endedAt) return;
    subscription.cancellation ??= { at, reason: 'cancellation_requested' };
    this.changed(Object.assign(subscription, { status: 'canceled', endedAt: at }), 'deleted');
  }

  voidInvoice(invoice: Kept.Invoice) {
    if (invoice.status !== 'open') throw new Refusal('You can only void an open invoice.');
    invoice.status = 'void';
    if (invoice.subscription.status === 'past_due') this.update(invoice.subscription, { status: 'active' });
  }

  refunded(charge: Kept.AnyCharge) {
    return this.refunds.reduce(
      (sum, one) => sum + (one.charge === charge && one.status === 'succeeded' ? one.cents : 0),
      0,
    );
  }

  refund(charge: Kept.AnyCharge, cents = amountOf(charge) - this.refunded(charge)) {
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
      customer: charge.invoice?.subscription.customer.id,
    });
    return refund;
  }

  failRefund(refund: Kept.Refund) {
    refund.status = 'failed';
    this.emit('refund.failed', { object: 'refund', id: refund.id });
  }

  /** Opens a dispute, or decides the one that is open. */
  dispute(charge: Kept.AnyCharge, status: Kept.Dispute['status']) {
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
    for (const session of this.allSessions())
      if (session.status === 'open' && session.expiresAt <= this.now()) this.expire(session);
    for (const subscription of this.subscriptions) {
      const now = this.timeOf(subscription.customer);
      const openInvoice = () =>
        this.invoices.find((one) => one.subscription === subscription && one.status === 'open');
      const resumption = subscription.status === 'paused' && openInvoice();
      if (resumption && !resumption.attempted && resumption.created + RESUMPTION_SECONDS <= now)
        this.voidInvoice(resumption);

      while (!subscription.endedAt && subscription.status !== 'incomplete') {
        const unpaid = subscription.status === 'past_due' && openInvoice();
        const renewal = subscription.status === 'paused' ? Infinity : subscription.periodEnd;
        const due = Math.min(
          unpaid ? unpaid.created + RETRY_SECONDS : renewal,
          subscription.cancelAt ?? Infinity,
        );
        if (due > now) break;
        const isAskedFor = due === subscription.cancelAt;
        if (unpaid && !isAskedFor) subscription.cancellation = { at: due, reason: 'payment_failed' };
        if (unpaid || isAskedFor || subscription.cancelAtPeriodEnd) this.cancel(subscription, due);
        else this.renew(subscription);
      }
    }
  }

  private noteResumption(subscription: Kept.Subscription, changes: Partial<Kept.Subscription>) {
    const { id, customer, status, isCollectionPaused, cancelAt, cancelAtPeriodEnd } = subscription;
    const previous_attributes = {
      ...(status === 'paused' && changes.status && { status }),
      ...(isCollectionPaused &&
        changes.isCollectionPaused === false && { pause_collection: { behavior: 'void', resumes_at: null } }),
      ...(cancelAtPeriodEnd && changes.cancelAtPeriodEnd === false && { cancel_at_period_end: true }),
      ...(cancelAt && changes.cancelAt === null && { cancel_at: cancelAt }),
    };
    if (Object.keys(previous_attributes).length > 0) {
      const data = { object: { object: 'subscription', id, customer: customer.id }, previous_attributes };
      const type = 'customer.subscription.updated';
      this.resumptions.push({ id: newId('evt'), created: this.now(), type, data });
    }
  }

  private renew(subscription: Kept.Subscription) {
    if (subscription.status === 'trialing') subscription.status = 'active';
    this.bill(subscription, nextPeriod(subscription));
    this.changed(subscription);
  }

  private bill(subscription: Kept.Subscription, line: Kept.Line) {
    const invoice = this.draft(subscription, line);
    invoice.status = subscription.isCollectionPaused ? WHILE_PAUSED[subscription.pauseBehavior] : 'open';
    invoice.autoAdvance = !subscription.isCollectionPaused;
    if (invoice.autoAdvance) this.collect(invoice, line.start);
  }

  private draft(subscription: Kept.Subscription, line: Kept.Line) {
    const lines = [...subscription.pendingLines.splice(0), line];
    const total = lines.reduce((sum, { cents }) => sum + cents, 0) * (1 - subscription.percentOff / 100);
    return added<Kept.Invoice>(this.invoices, {
      ...{ id: newId('in'), subscription, status: 'draft', attempted: false, autoAdvance: true },
      isFirst: line.start === subscription.created && subscription.status === 'incomplete',
      ...{ created: line.start, paidAt: null, cents: Math.max(0, Math.round(total)), lines },
    });
  }

  private collect(invoice: Kept.Invoice, at: number) {
    const { id, subscription, cents } = invoice;
    const isPaid = cents <= 0 || subscription.customer.cardWorks;
    invoice.attempted = true;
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
