import { Headers, HttpCode, Post } from '@nestjs/common';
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
    const event: EventIds = await this.gateway
      .call((stripe) => stripe.webhooks.constructEventAsync(body, signature, secret))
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

function taskFor({ id, type, data }: EventIds): NewTask | undefined {
  const { object, id: objectId, customer } = data?.object ?? {};
  if (!isName(id) || !isName(type) || !isName(object) || !isName(objectId)) return undefined;
  if (!customerFinders.has(object)) return undefined;
  return { id, type, object, objectId, customerId: isName(customer) ? customer : null };
}
