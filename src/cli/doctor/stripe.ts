import type Stripe from 'stripe';
import { DataSource } from 'typeorm';
import type { Settings, StripeSettings } from '../../config/settings.js';
import { connectionOptions } from '../../database/connection.js';
import { hasBeenLive } from '../../memberships/stripe/stripe-connections.service.js';
import { StripeFailure, StripeGateway } from '../../memberships/stripe/stripe-gateway.service.js';
import { PAGE } from '../../memberships/stripe/stripe-objects.js';
import { fault, note, ok, type Diagnosis } from './diagnosis.js';

/** Changes nothing at Stripe: it only reads the list of webhooks. */
export async function examineStripe(settings: Settings): Promise<Diagnosis[]> {
  const { stripe } = settings;
  if (!stripe)
    return [note('There is no STRIPE_SECRET_KEY to check. Operators record paid months themselves.')];
  return [...(await examineKey(settings, stripe)), ...(await examineModes(settings, stripe))];
}

async function examineKey(
  settings: Settings,
  { livemode, webhookSecret }: StripeSettings,
): Promise<Diagnosis[]> {
  const mode = livemode ? 'live' : 'test';
  const url = `${settings.publicUrl}/webhooks/stripe`;
  try {
    const hasWebhook = await new StripeGateway(settings).callForVisitor((stripe) =>
      sendsEventsTo(stripe, url),
    );
    const accepted = ok(`Stripe accepts the key, in ${mode} mode.`);
    if (webhookSecret && hasWebhook) return [accepted, ok(`Stripe has a ${mode} webhook for this site.`)];
    const text = webhookSecret
      ? `Stripe has no ${mode} webhook for ${url}, so STRIPE_WEBHOOK_SECRET may belong to the other mode.`
      : 'STRIPE_WEBHOOK_SECRET is not set, so renewals, refunds and cancellations arrive only once a day.';
    // A test on one's own machine has no address that Stripe could post to.
    const matters = livemode || settings.production;
    return [
      accepted,
      matters
        ? fault(text, `Add that webhook in Stripe’s ${mode} mode, and set its signing secret.`)
        : note(text),
    ];
  } catch (error) {
    if (!(error instanceof StripeFailure)) throw error;
    return error.status === 401 || error.status === 403
      ? [
          fault(
            `Stripe refuses the key (${error.message}).`,
            'Copy the standard secret key from Stripe’s API keys page into STRIPE_SECRET_KEY.',
          ),
        ]
      : [
          fault(
            `Stripe is not answering (${error.message}).`,
            'Check that this machine can reach the internet, and try again.',
          ),
        ];
  }
}

/** A destination of thin events is only in the second list, which not every key may read. */
async function sendsEventsTo(stripe: Stripe, address: string): Promise<boolean> {
  const endpoints = await stripe.webhookEndpoints.list(PAGE);
  if (endpoints.data.some(({ status, url }) => status === 'enabled' && url === address)) return true;
  try {
    const { data } = await stripe.v2.core.eventDestinations.list({
      include: ['webhook_endpoint.url'],
      ...PAGE,
    });
    return data.some(
      ({ status, webhook_endpoint }) => status === 'enabled' && webhook_endpoint?.url === address,
    );
  } catch (error) {
    const { StripeInvalidRequestError, StripePermissionError } = stripe.errors;
    if (error instanceof StripeInvalidRequestError || error instanceof StripePermissionError) return false;
    throw error;
  }
}

async function examineModes(
  { customerPortalUrl = '', databaseUrl, production }: Settings,
  { livemode }: StripeSettings,
): Promise<Diagnosis[]> {
  const diagnoses: Diagnosis[] = [];
  // Stripe's login links start with test_ in test mode.
  const portal = /^https:\/\/billing\.stripe\.com\/p\/login\/(test_)?/.exec(customerPortalUrl);
  if (portal && livemode === Boolean(portal[1])) {
    diagnoses.push(
      fault(
        'CUSTOMER_PORTAL_URL and STRIPE_SECRET_KEY are not of the same mode, test or live.',
        'Copy the portal’s link from the key’s mode.',
      ),
    );
  }
  if (!livemode && (await wasLive(databaseUrl))) {
    diagnoses.push(
      fault(
        'The key is a test one, but this club has had a live one.',
        'Put the live key back. Until then, no real payment is entered.',
      ),
    );
  } else if (!livemode && production) {
    diagnoses.push(
      note('No real money moves in test mode, and its months lapse once the key is a live one.'),
    );
  }
  return diagnoses;
}

async function wasLive(databaseUrl: string): Promise<boolean> {
  if (!databaseUrl) return false;
  const database = new DataSource(connectionOptions(databaseUrl));
  try {
    return await hasBeenLive(await database.initialize());
  } catch {
    return false; // The check of Postgres reports a database that is down or not migrated.
  } finally {
    if (database.isInitialized) await database.destroy();
  }
}
