import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource, IsNull, type EntityManager } from 'typeorm';
import type { Plan } from '../../club/plans.js';
import { Log } from '../../config/log.js';
import { lockRow } from '../../database/lock-row.js';
import { linkSubjectOf, Links } from '../../links/links.service.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import type { Person } from '../../people/person.entity.js';
import { Membership } from '../membership.entity.js';
import { priceOf } from './catalog.js';
import { Customers } from './customers.service.js';
import { StripeFailure, StripeGateway } from './stripe-gateway.service.js';
import { idOf, isOpen, subscriptionsOf, unlessMissing } from './stripe-objects.js';
import { StripeSubscription } from './stripe-subscription.entity.js';
import { StripeTasks } from './stripe-tasks.service.js';
import { Subscriptions } from './subscriptions.service.js';

/** `entered` is paid and in the ledger. `paid` is waiting for the worker to enter it. */
export type CheckoutOutcome = 'entered' | 'paid' | 'unpaid' | 'unknown';

/** How long the return page waits for the worker, so that most people land on their membership at once. */
const WAIT_MS = 4000;
const POLL_MS = 200;

type Start = { url: string } | 'subscribed' | 'gone';

/** Sends people to Stripe Checkout. A person has at most one page there that can be paid. */
@Injectable()
export class Checkout {
  constructor(
    private readonly database: DataSource,
    private readonly gateway: StripeGateway,
    private readonly customers: Customers,
    private readonly tasks: StripeTasks,
    private readonly subscriptions: Subscriptions,
    private readonly links: Links,
    private readonly log: Log,
    private readonly offer: CurrentOffer,
  ) {}

  /** @throws StripeFailure */
  start(person: Person, plan: Plan): Promise<Start> {
    return this.gateway.callForVisitor(async (stripe) => {
      for (;;) {
        const start = await this.tryToStart(stripe, person, plan);
        if (start) return start;
      }
    });
  }

  /** Asks Stripe how the last checkout ended, and has a worker enter it without waiting for the webhook. */
  async outcome(personId: string): Promise<CheckoutOutcome> {
    const membership = await this.database.manager.findOneBy(Membership, { personId });
    if (!membership?.checkoutId || !this.gateway.isOn) return 'unpaid';
    const { id, checkoutId } = membership;
    const isSubscribed = async (): Promise<boolean> =>
      (await this.subscriptions.running(this.database.manager, id)).length > 0;
    if (await isSubscribed()) return 'entered';
    try {
      const session = await this.gateway.callForVisitor((stripe) =>
        stripe.checkout.sessions.retrieve(checkoutId),
      );
      if (session.status !== 'complete') return 'unpaid';
      await this.sync(id);
      if (session.payment_status === 'unpaid') return 'unknown';
      // A stored subscription that is not running has ended since: this is an old return link.
      const hasEnded = await this.database.manager.existsBy(StripeSubscription, {
        id: idOf(session.subscription) ?? '',
      });
      if (hasEnded && membership.since) return 'entered';
      for (let waited = 0; waited < WAIT_MS; waited += POLL_MS) {
        await sleep(POLL_MS);
        if (await isSubscribed()) return 'entered';
      }
      return 'paid';
    } catch (err) {
      if (!(err instanceof StripeFailure)) throw err;
      this.log.warn('Could not ask Stripe how a checkout ended', { err });
      return 'unknown';
    }
  }

  /** The id of the last page that they were sent to. */
  async lastPageOf(personId: string): Promise<string | null> {
    return (await this.database.manager.findOneBy(Membership, { personId }))?.checkoutId ?? null;
  }

  /** The same, and no other takes its place before the transaction ends. */
  async lockLastPage(transaction: EntityManager, personId: string): Promise<string | null> {
    return (await lockRow(transaction, Membership, { personId }))?.checkoutId ?? null;
  }

  /** `paid` is a payment that is not entered yet, and that a worker is now asked to enter. @throws StripeFailure */
  async closeUnlessPaid(personId: string, pageId: string): Promise<'closed' | 'paid'> {
    if (!this.gateway.isOn) return 'closed';
    const session = await this.gateway.call(async (stripe) => {
      const found = await stripe.checkout.sessions.retrieve(pageId).catch(unlessMissing);
      if (found?.status !== 'open') return found;
      await close(stripe, pageId);
      return stripe.checkout.sessions.retrieve(pageId);
    });
    const { manager } = this.database;
    const id = session?.status === 'complete' && idOf(session.subscription);
    if (!id || (await manager.existsBy(StripeSubscription, { id }))) return 'closed';
    const membership = await manager.findOneBy(Membership, { personId });
    if (membership) await this.sync(membership.id);
    return 'paid';
  }

  /** Gives nothing when another tab got in between, and this one has to look again. */
  private async tryToStart(stripe: Stripe, person: Person, plan: Plan): Promise<Start | undefined> {
    const { manager } = this.database;
    const customers = await this.customers.ensure(stripe, person);
    const membership = await manager.findOneBy(Membership, { personId: person.id });
    if (!membership || customers.length === 0) return 'gone';
    const { id, checkoutId } = membership;
    const price = await priceOf(stripe, plan, this.offer.now.club);
    // An open page is reused only for the same price, and while its return links still work.
    const offer = `${price.id} ${person.linkVersion}`;

    // The last page is closed before the subscriptions are read, so that a payment on it cannot be missed.
    const last = checkoutId ? await stripe.checkout.sessions.retrieve(checkoutId).catch(unlessMissing) : null;
    const reusable = last?.status === 'open' && last.metadata?.club_offer === offer ? last.url : null;
    if (last?.status === 'open' && !reusable) await close(stripe, last.id);
    // A declined card leaves an incomplete subscription, which must not keep them from trying another.
    const counts = (subscription: Stripe.Subscription): boolean =>
      isOpen(subscription) && (subscription.status !== 'incomplete' || last?.status === 'complete');
    for (const customer of customers) {
      if (!(await subscriptionsOf(stripe, customer)).some(counts)) continue;
      await this.sync(id);
      return 'subscribed';
    }
    if (reusable) return { url: reusable };

    const session = await stripe.checkout.sessions.create({
      mode: 'subscription',
      customer: customers[0],
      line_items: [{ price: price.id, quantity: 1 }],
      // A card is paid or declined at once, where a bank debit would take days.
      allowed_payment_method_types: ['card'],
      allow_promotion_codes: true,
      // Some accounts have it on by default. It makes Stripe the seller, and refuses a session like this one.
      managed_payments: { enabled: false },
      metadata: { club_offer: offer },
      success_url: this.links.url('checkout-return', linkSubjectOf(person)),
      cancel_url: `${this.links.url('plans', linkSubjectOf(person))}&plan=${plan.id}`,
    });
    if (!session.url) throw new StripeFailure('A new Checkout session has no page');
    const unchanged = { id, personId: person.id, checkoutId: checkoutId ?? IsNull() };
    const { affected } = await manager.update(Membership, unchanged, { checkoutId: session.id });
    if (affected === 1) return { url: session.url };
    await close(stripe, session.id);
    return undefined;
  }

  private sync(membershipId: string): Promise<void> {
    return this.database.transaction((transaction) => this.tasks.syncMembership(transaction, membershipId));
  }
}

/** Stripe refuses to expire a page that has just been paid or closed, which is as good. */
async function close(stripe: Stripe, id: string): Promise<void> {
  await stripe.checkout.sessions.expire(id).catch(async (error: unknown) => {
    if ((await stripe.checkout.sessions.retrieve(id)).status === 'open') throw error;
  });
}
