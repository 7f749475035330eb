import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import supertest from 'supertest';
import { LongWork } from '../../src/jobs/long-work.service.js';
import { lastDue, schedules, type ScheduleName } from '../../src/jobs/schedules.js';
import { Schedules } from '../../src/jobs/schedules.service.js';
import { STRIPE_WORK } from '../../src/memberships/stripe/stripe-tasks.service.js';
import { useDesk } from './desk.js';
import { eventually } from './eventually.js';
import { linkIn } from './inbox.js';
import { waitingPerson } from './members.js';
import { movableClock } from './movable-clock.js';
import { useSite } from './site.js';
import { GOOD_CARD } from './stripe/pages.js';
import { find } from './stripe/records.js';
import { startStripe, type StandIn } from './stripe/server.js';

export const DAY_MS = 86_400_000;

/** A club that takes cards, for the tests of a file: its site, its desk, a stand-in Stripe and one clock for both. */
export function usePayingClub(settings: Record<string, string> = {}) {
  const clock = movableClock();
  clock.moveTo('2031-03-02T20:00Z');
  const env = { ...clock.env, ...settings };
  let standIn: StandIn;
  beforeAll(async () => {
    standIn = await startStripe(clock);
    Object.assign(env, standIn.env);
  });
  const site = useSite(env);
  const desk = useDesk(site);
  beforeAll(() => void (standIn.webhooks.url = `${site.url}/webhooks/stripe`));
  afterEach(() => void (standIn.misbehave = undefined));
  afterAll(async () => {
    await standIn.stop();
    clock.remove();
  });

  const stripe = new Proxy({} as StandIn, {
    get: (_, member): unknown => Reflect.get(standIn, member),
    set: (_, member, value) => Reflect.set(standIn, member, value),
  });

  /** Waits until the worker has nothing left to ask Stripe, without waiting out a retry's delay. */
  const worked = () =>
    eventually(async () => {
      await site.sql(`UPDATE stripe_tasks SET due_at = now() WHERE done_at IS NULL`);
      await site.sql(`UPDATE work_requests SET due_at = now() WHERE name = $1`, [STRIPE_WORK]);
      await site.app.get(LongWork).finish(STRIPE_WORK);
      expect(await site.sql('SELECT type, last_error FROM stripe_tasks WHERE done_at IS NULL')).toEqual([]);
    });

  /** Delivers every event, also those that the club's own calls bring about. */
  async function settle() {
    standIn.catchUp();
    do {
      for (const event of standIn.webhooks.take()) expect(await standIn.webhooks.send(event)).toBe(200);
      await worked();
    } while (standIn.webhooks.pending.length > 0);
  }

  /** Loses every pending event, and has the club compare its records with Stripe's. */
  async function reconcile() {
    standIn.catchUp();
    standIn.webhooks.take();
    await desk.post('/admin/payments/reconciliation').expect(200);
    await worked();
  }

  /** Waits until these schedules have run for the present time. */
  const schedulesRun = (...names: ScheduleName[]) =>
    eventually(async () => {
      await site.app.get(Schedules).runDue();
      for (const name of names) {
        const run = [name, lastDue(schedules[name], clock.now())];
        expect(await site.sql('SELECT FROM schedule_runs WHERE name = $1 AND due_at = $2', run)).not.toEqual(
          [],
        );
      }
    });

  /** Lets a minute pass, in which the club does what follows from a change of price. */
  async function seeToPrices() {
    clock.moveBy(60_000);
    await schedulesRun('prices');
  }

  async function invited(changes?: Record<string, unknown>) {
    const person = await waitingPerson(site, changes);
    await desk.post(`${person.path}/invitation`).expect(200);
    return { ...person, plans: linkIn(await site.inbox.next(person.email, /invited/), '/membership/plans') };
  }

  /** Presses the button to pay, and gives where it leads. */
  async function checkout({ plans }: { plans: { token: string } }, plan = 'quarterly') {
    const response = await site.post('/membership/checkout', { token: plans.token, plan }).expect(200);
    return (response.body as { location: string }).location;
  }

  /** Posts a form of one of the stand-in's own pages. */
  const postAtStripe = (url: string, form: object) =>
    supertest(standIn.url).post(new URL(url).pathname).type('form').send(form);

  /** Someone who was invited and has paid, with their records at Stripe. */
  async function subscriber(plan = 'quarterly', percentOff = 0) {
    const person = await invited();
    const url = await checkout(person, plan);
    await postAtStripe(url, { card: GOOD_CARD, percentOff }).expect(303);
    await settle();
    const { customer, subscription } = find(standIn.test.sessions, url.split('/').at(-1));
    if (!subscription) throw new Error('The checkout made no subscription');
    const charges = () =>
      standIn.test.charges.filter(({ invoice }) => invoice.subscription.customer === customer);
    const page = linkIn(await site.inbox.next(person.email, /^Welcome/), '/membership');
    return { ...person, customer, subscription, charges, page };
  }

  return {
    site,
    desk,
    stripe,
    clock,
    worked,
    settle,
    reconcile,
    schedulesRun,
    seeToPrices,
    invited,
    checkout,
    postAtStripe,
    subscriber,
  };
}
