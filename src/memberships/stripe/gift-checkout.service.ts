import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { counted } from '../../club/counted.js';
import { Unavailable } from '../../club/errors.js';
import { Log } from '../../config/log.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import type { Returned } from '../cashbook/cashbook.service.js';
import { returnedOf } from './returned-money.js';
import { StripeConnections } from './stripe-connections.service.js';
import { StripeFailure, StripeGateway } from './stripe-gateway.service.js';
import { dashboardUrl, dateOf, everyPage, giftOf, idOf, PAGE, unlessMissing } from './stripe-objects.js';

/** What Stripe is told of a gift: enough to make it again after a restore, and nothing about its recipient. */
interface GiftOnSale {
  id: string;
  months: number;
  cents: number;
  sendOn: string;
  buyerEmail: string;
}

/** A gift that was paid for, as Stripe has it now. */
export interface GiftPayment extends GiftOnSale {
  buyerName: string;
  stripeId: string;
  isTest: boolean;
  paidAt: Date;
  /** It was paid before this club was connected, so another installation may have sold it. */
  isEarlier: boolean;
  returned: Returned;
}

type Listener = (payment: GiftPayment) => Promise<void>;

/** One payment that never renews. It makes no customer at Stripe, so the rest of this folder never meets it. */
@Injectable()
export class GiftCheckout {
  private listener?: Listener;

  constructor(
    private readonly gateway: StripeGateway,
    private readonly connections: StripeConnections,
    private readonly offer: CurrentOffer,
    private readonly log: Log,
  ) {}

  /** Null while the club has no key. */
  get mode(): 'live' | 'test' | null {
    if (!this.gateway.isOn) return null;
    return this.gateway.livemode ? 'live' : 'test';
  }

  /** The listener hears of a payment any number of times, and never of an older state after a newer one. */
  onPayment(listener: Listener): void {
    this.listener = listener;
  }

  /** Makes a page to pay on. @throws Unavailable */
  async start(
    { id, months, cents, sendOn, buyerEmail }: GiftOnSale,
    urls: { paid: string; back: string },
  ): Promise<{ id: string; url: string }> {
    const name = `A gift of ${counted(months, 'month')} of ${this.offer.now.club.name}`;
    return this.forVisitor('Nothing was charged.', async (stripe) => {
      const session = await stripe.checkout.sessions.create({
        mode: 'payment',
        customer_email: buyerEmail,
        line_items: [
          { price_data: { currency: 'usd', unit_amount: cents, product_data: { name } }, quantity: 1 },
        ],
        // No promotion codes: with one for the whole price, anyone could have strangers mailed for nothing.
        allowed_payment_method_types: ['card'],
        managed_payments: { enabled: false },
        metadata: { club_gift: id, club_months: months, club_send_on: sendOn },
        success_url: urls.paid,
        cancel_url: urls.back,
      });
      if (!session.url) throw new StripeFailure('A new Checkout session has no page');
      return { id: session.id, url: session.url };
    });
  }

  /** For the return page, which needs no webhook. Null while it is unpaid. @throws Unavailable */
  async paymentOn(checkoutId: string): Promise<GiftPayment | null> {
    if (!this.gateway.isOn) return null;
    return this.forVisitor('If you paid, your gift is safe, and we will email you.', async (stripe) =>
      this.paymentOf(stripe, await stripe.checkout.sessions.retrieve(checkoutId).catch(unlessMissing)),
    );
  }

  /** For the worker, with a session, charge, refund or dispute that belongs to no customer. */
  async sync(stripe: Stripe, object: string, id: string): Promise<void> {
    const payment = await this.paymentOf(stripe, await sessionOf(stripe, object, id).catch(unlessMissing));
    if (!payment) return;
    if (!this.listener) throw new Error('Nothing takes in the payments for gifts');
    await this.listener(payment);
  }

  urlAtStripe({ stripeId, isTest }: Pick<GiftPayment, 'stripeId' | 'isTest'>): string {
    return dashboardUrl(stripeId, !isTest);
  }

  private async paymentOf(
    stripe: Stripe,
    session: Stripe.Checkout.Session | null,
  ): Promise<GiftPayment | null> {
    const [id, stripeId] = [session && giftOf(session), idOf(session?.payment_intent)];
    if (!id || !stripeId || session?.payment_status !== 'paid') return null;
    const charges = await everyPage(stripe.charges.list({ payment_intent: stripeId, ...PAGE }));
    const charge = charges.find(({ status }) => status === 'succeeded');
    if (!charge) throw new StripeFailure('A paid Checkout session has no charge');
    const paidAt = dateOf(charge.created);
    return {
      id,
      months: Number(session.metadata?.club_months),
      sendOn: session.metadata?.club_send_on ?? '',
      cents: charge.amount,
      buyerEmail: session.customer_email ?? '',
      buyerName: session.customer_details?.name ?? '',
      stripeId,
      isTest: !this.gateway.livemode,
      paidAt,
      isEarlier: paidAt < (await this.connections.current()).connectedAt,
      returned: await returnedOf(stripe, charge),
    };
  }

  private async forVisitor<Result>(
    comfort: string,
    work: (stripe: Stripe) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await this.gateway.callForVisitor(work);
    } catch (err) {
      if (!(err instanceof StripeFailure)) throw err;
      this.log.warn('Could not reach Stripe about a gift', { err });
      throw new Unavailable('We can’t reach Stripe', `${comfort} Please try again in a few minutes.`);
    }
  }
}

const paymentParts = new Map<string, 'charges' | 'refunds' | 'disputes'>([
  ['charge', 'charges'],
  ['refund', 'refunds'],
  ['dispute', 'disputes'],
]);

async function sessionOf(
  stripe: Stripe,
  object: string,
  id: string,
): Promise<Stripe.Checkout.Session | null> {
  if (object === 'checkout.session') return stripe.checkout.sessions.retrieve(id);
  const resource = paymentParts.get(object);
  const intent = resource && idOf((await stripe[resource].retrieve(id)).payment_intent);
  return intent ? ((await stripe.checkout.sessions.list({ payment_intent: intent })).data[0] ?? null) : null;
}
