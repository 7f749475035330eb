import { expect } from '@jest/globals';
import { portlandInstant } from '../../src/club/calendar.js';
import type { TableAnswers } from '../../src/club/table-preview.js';
import { eventually } from './eventually.js';
import type { Desk } from './members.js';
import type { Price } from './stripe/records.js';
import type { StandIn } from './stripe/server.js';

type Options = Parameters<StandIn['test']['subscribe']>[2];

/** Someone who has subscribed at Stripe since this day in Portland, and has paid every renewal. */
export function oldSubscriber(
  stripe: StandIn,
  email: string | null,
  price: Price,
  since: string,
  options?: Options,
) {
  const customer = stripe.test.addCustomer(email, 'Diner at Stripe');
  const at = portlandInstant(`${since}T12:00`).getTime() / 1000;
  const subscription = stripe.test.subscribe(customer, price, { at, ...options });
  stripe.catchUp();
  const lastCharge = () => {
    const charge = stripe.test.charges.findLast(({ invoice }) => invoice.subscription === subscription);
    if (!charge) throw new Error('They have paid nothing');
    return charge;
  };
  return { email: email?.toLowerCase() ?? '', customer, subscription, lastCharge };
}

/** Lets the stand-in answer as usual, and gives a list that grows by each call that changes something. */
export function watchWrites(stripe: StandIn, writes: string[] = []) {
  stripe.misbehave = (route) => {
    // A reminder's preview of an invoice is posted, but makes nothing.
    if (!route.startsWith('GET') && route !== 'POST /invoices/create_preview') writes.push(route);
    return undefined;
  };
  return writes;
}

export const beginRead = async (desk: Desk) =>
  ((await desk.post('/admin/imports/stripe').expect(200)).body as { location: string }).location;

/** Waits for a read to end, and gives the path of its preview. */
export const previewOfRead = (desk: Desk, read: string) =>
  eventually(async () => {
    const { importId } = (await desk.get(`${read}/progress`)).body as { importId: string | null };
    expect(importId).not.toBeNull();
    return `/admin/imports/${importId ?? ''}`;
  }, 60_000);

export async function readStripe(desk: Desk, answers?: TableAnswers) {
  const path = await previewOfRead(desk, await beginRead(desk));
  if (answers) await desk.post(`${path}/move`, answers).expect(200);
  return path;
}
