import Stripe from 'stripe';
import base from '../../jest.config.js';

const { STRIPE_SECRET_KEY: key, STRIPE_API_URL: url } = process.env;

function refuse(why) {
  console.error(why);
  process.exit(1);
}

/** A club leaves its webhook or its prices there, and would take these tests' subscribers for its own. */
async function hasClub() {
  const address = url && new URL(url);
  const stripe = new Stripe(key, {
    ...(address && { host: address.hostname, port: address.port, protocol: address.protocol.slice(0, -1) }),
    telemetry: false,
  });
  for await (const endpoint of stripe.webhookEndpoints.list())
    if (endpoint.status === 'enabled' && endpoint.url.endsWith('/webhooks/stripe')) return true;
  for await (const { metadata } of stripe.prices.list({ active: true })) if (metadata.club_plan) return true;
  return false;
}

if (key && !/^[sr]k_test_/.test(key))
  refuse('STRIPE_SECRET_KEY is not a test key. These tests charge cards, so they refuse a live key.');
if (key && (await hasClub()))
  refuse('A club is connected to that sandbox, and would make members of these tests. Use a new sandbox.');

/** These tests need no database and no browser. A real test clock can take minutes. */
export default {
  ...base,
  rootDir: '../..',
  testMatch: ['**/*.stripe.ts'],
  globalSetup: undefined,
  globalTeardown: undefined,
  testTimeout: 600_000,
  verbose: true,
};
