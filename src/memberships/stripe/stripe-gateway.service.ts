import { Injectable } from '@nestjs/common';
import pTimeout from 'p-timeout';
import type Stripe from 'stripe';
import { Settings } from '../../config/settings.js';

const REQUEST_TIMEOUT_MS = 8000;

/** The longest that a visitor waits for all of an action's calls together. */
const VISITOR_WAITS_MS = 10_000;

/** A call that failed. It leaves out Stripe's own message, which can quote the key or an address. */
export class StripeFailure extends Error {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

export const addressOf = ({ protocol, hostname, port }: URL): Stripe.StripeConfig => ({
  host: hostname,
  port: port || (protocol === 'https:' ? 443 : 80),
  protocol: protocol === 'https:' ? 'https' : 'http',
});

/**
 * The SDK backs off and tries again after a 429 only when this header says so. Without it, one refusal would
 * throw away all the calls that a task had made.
 */
const retryingWhenThrottled = (client: Stripe.HttpClient): Stripe.HttpClient => ({
  getClientName: () => client.getClientName(),
  async makeRequest(...request) {
    const response = await client.makeRequest(...request);
    if (response.getStatusCode() === 429) response.getHeaders()['stripe-should-retry'] ??= 'true';
    return response;
  },
});

/** The one way to Stripe's API. Never call it inside a transaction. */
@Injectable()
export class StripeGateway {
  private client?: Promise<Stripe>;

  constructor(private readonly settings: Settings) {}

  get isOn(): boolean {
    return this.settings.stripe !== undefined;
  }

  get livemode(): boolean {
    return this.settings.stripe?.livemode ?? false;
  }

  get hasWebhook(): boolean {
    return this.settings.stripe?.webhookSecret !== undefined;
  }

  /** @throws StripeFailure */
  async call<Result>(work: (stripe: Stripe) => Promise<Result>): Promise<Result> {
    const stripe = await (this.client ??= this.connect());
    try {
      return await work(stripe);
    } catch (error) {
      if (!(error instanceof stripe.errors.StripeError)) throw error;
      const { type, statusCode, code, param, requestId } = error;
      throw new StripeFailure(
        [type, statusCode, code, param, requestId].filter(Boolean).join(' '),
        statusCode,
      );
    }
  }

  /** The same, for a request that someone is waiting on. */
  callForVisitor<Result>(work: (stripe: Stripe) => Promise<Result>): Promise<Result> {
    const message = new StripeFailure('Stripe did not answer in time');
    return pTimeout(this.call(work), { milliseconds: VISITOR_WAITS_MS, message });
  }

  /** The SDK is large, so it is loaded only when it is first needed. */
  private async connect(): Promise<Stripe> {
    if (!this.settings.stripe) throw new Error('STRIPE_SECRET_KEY is not set');
    const { secretKey, apiUrl } = this.settings.stripe;
    const { default: StripeClient } = await import('stripe');
    return new StripeClient(secretKey, {
      ...(apiUrl && addressOf(new URL(apiUrl))),
      httpClient: retryingWhenThrottled(StripeClient.createNodeHttpClient()),
      timeout: REQUEST_TIMEOUT_MS,
      maxNetworkRetries: 1,
      telemetry: false,
    });
  }
}
