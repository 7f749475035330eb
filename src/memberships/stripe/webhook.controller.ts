import { Headers, HttpCode, Post } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource } from 'typeorm';
import { NotFound } from '../../club/errors.js';
import { failure } from '../../club/toasts.js';
import { Settings } from '../../config/settings.js';
import { EarlyAnswer, refusal } from '../../web/answers.js';
import { WebhookBody, WebhookController } from '../../web/webhooks.js';
import { StripeGateway } from './stripe-gateway.service.js';
import { StripeTasks, type NewTask } from './stripe-tasks.service.js';
import { customerFinders } from './stripe-worker.service.js';

/** All that is read of an event. Its API version need not be the SDK's, so nothing is taken for granted. */
interface EventIds {
  id?: unknown;
  type?: unknown;
  livemode?: unknown;
  data?: { object?: { object?: unknown; id?: unknown; customer?: unknown } };
  /** A thin event has this in place of `data`. */
  related_object?: { type?: unknown; id?: unknown };
}

const refuse = (text: string): EarlyAnswer => new EarlyAnswer(refusal(400, failure('Event refused', text)));
const isName = (value: unknown): value is string =>
  typeof value === 'string' && /^[\w.-]{1,255}$/.test(value);

@WebhookController('stripe')
export class StripeWebhookController {
  constructor(
    private readonly database: DataSource,
    private readonly gateway: StripeGateway,
    private readonly tasks: StripeTasks,
    private readonly settings: Settings,
  ) {}

  @Post()
  @HttpCode(200)
  async take(@WebhookBody() body: Buffer, @Headers('stripe-signature') signature = ''): Promise<object> {
    const secret = this.settings.stripe?.webhookSecret;
    if (!secret) throw new NotFound();
    const event = await this.gateway
      .call((stripe) => verified(stripe, body, signature, secret))
      .catch(() => {
        throw refuse('The signature is wrong, or more than five minutes old.');
      });
    if (event.livemode === !this.gateway.livemode) {
      throw refuse('The event and STRIPE_SECRET_KEY are not of the same mode, test or live.');
    }
    const task = taskFor(event);
    if (task) await this.database.transaction((transaction) => this.tasks.add(transaction, [task]));
    return { received: true };
  }
}

/** The SDK has a reader for each kind of event, which refuses the other. Both check the signature first. */
const verified = (stripe: Stripe, body: Buffer, signature: string, secret: string): Promise<EventIds> =>
  stripe.webhooks
    .constructEventAsync(body, signature, secret)
    .catch(() =>
      stripe.parseEventNotificationAsync(body, signature, secret, stripe.webhooks.DEFAULT_TOLERANCE),
    );

function taskFor({ id, type, data, related_object: related }: EventIds): NewTask | undefined {
  const { object = related?.type, id: objectId = related?.id, customer } = data?.object ?? {};
  if (!isName(id) || !isName(type) || !isName(object) || !isName(objectId)) return undefined;
  if (!customerFinders.has(object)) return undefined;
  return {
    id,
    type,
    object,
    objectId,
    customerId: isName(customer) ? customer : null,
    hasNoCustomer: customer === null,
  };
}
