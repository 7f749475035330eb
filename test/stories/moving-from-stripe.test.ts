import { beforeEach, describe, expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { portlandInstant } from '../../src/club/calendar.js';
import { openQuestions, type TableAnswers } from '../../src/club/table-preview.js';
import { lastDue, schedules } from '../../src/jobs/schedules.js';
import { personOf } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { moveIn, previewAt, previewMembers, stagedAt } from '../support/moves.js';
import { beginRead, oldSubscriber, previewOfRead, readStripe, watchWrites } from '../support/old-club.js';
import { newEmail } from '../support/samples.js';
import { monthsLeft } from '../support/shipments.js';
import { useShippingClub } from '../support/shipping-club.js';
import { LIVE_KEY, TEST_KEY } from '../support/stripe/server.js';

// The club is connected on March 2, 2031. Each test has a later year, and an account with only its own subscribers.
const club = useShippingClub();
const { site, desk, stripe, settle } = club;
let year = 2030;
let writes: string[];
let mailed: number;

const price = (cents: number, months: number) => stripe.test.addPrice(cents, months);
const subscriber = (cents: number, months: number, day: string, email: string | null = newEmail()) =>
  oldSubscriber(stripe, email, price(cents, months), `${year}-${day}`);
const months = async ({ email }: { email: string }) =>
  (await monthsLeft(site, await personOf(site, email))) ?? 0;
const listed = async () =>
  (
    await site.sql<{ problem: string }>(
      'SELECT problem FROM payment_reviews WHERE settled_at IS NULL ORDER BY 1',
    )
  ).map(({ problem }) => problem);
const from = (month: string) => ({ firstMonth: `${year}-${month}` });

/** With no nightly reconciliation, so that the club hears of Stripe only when a test says so. */
async function goTo(time: string) {
  await site.sql(
    `INSERT INTO schedule_runs (name, due_at) VALUES ('stripe-reconciliation', $1) ON CONFLICT DO NOTHING`,
    [lastDue(schedules['stripe-reconciliation'], portlandInstant(time))],
  );
  club.goTo(time);
}

/** What has happened at Stripe so far happened before the club had a key. */
async function connect() {
  stripe.webhooks.take();
  club.clock.moveBy(2000);
  await site.sql('UPDATE stripe_connections SET connected_at = $1', [club.clock.now()]);
}

/** From here on, any change at Stripe is counted, and any mail but the reminders that the calendar brings. */
async function watch() {
  await site.mailSettled();
  [writes, mailed] = [watchWrites(stripe), site.inbox.offered.length];
}

/** Also after every customer has been fetched afresh. */
async function expectSilence() {
  for (const customer of stripe.test.customers) stripe.test.changeEmail(customer, customer.email ?? '');
  await settle();
  await site.mailSettled();
  const mails = site.inbox.offered
    .slice(mailed)
    .filter(({ subject }) => !/shipment is not ready$| plan renews on /.test(subject));
  expect({ writes, mail: mails.map(({ subject }) => subject) }).toEqual({ writes: [], mail: [] });
}

/** A preview that has gone stale is made again, and then agreed to. */
async function start(path: string, answers: TableAnswers = {}) {
  await desk.post(`${path}/move`, { ...answers, start: true }).expect(200);
  if ('table' in (await desk.props(path)))
    await desk.post(`${path}/move`, { ...answers, start: true }).expect(200);
  expect(await desk.props(path)).not.toHaveProperty('table');
  await club.worked();
  return path;
}

const moveFromStripe = async (answers: TableAnswers = {}) => start(await readStripe(desk, answers), answers);

beforeEach(async () => {
  await club.worked();
  const { customers, subscriptions, invoices, charges, refunds, disputes } = stripe.test;
  for (const records of [customers, subscriptions, invoices, charges, refunds, disputes]) records.length = 0;
  await site.sql(
    `DELETE FROM payment_reviews; UPDATE stripe_subscriptions SET state = 'ended', renews_at = NULL`,
  );
  await goTo(`${++year}-03-02T13:00`);
  await desk.signInAgain();
});

describe('reading Stripe', () => {
  it('works out each subscriber’s months, and asks once about each price that matches no plan', async () => {
    const [old, mugs] = [price(4800, 3), price(900, 1)];
    const quarterly = subscriber(5700, 3, '02-10');
    const afterThe15th = subscriber(5700, 3, '02-20');
    const onOldPrice = oldSubscriber(stripe, newEmail(), old, `${year}-01-05`);
    const yearly = oldSubscriber(
      stripe,
      newEmail(),
      stripe.test.addPrice(15_000, 12, { isInYears: true }),
      `${year - 2}-06-01`,
    );
    oldSubscriber(stripe, newEmail(), mugs, `${year}-01-05`);
    const [refunded, disputed, canceled] = [
      subscriber(9000, 6, '02-01'),
      subscriber(9000, 6, '02-01'),
      subscriber(9000, 6, '02-01'),
    ];
    stripe.test.refund(refunded.lastCharge());
    stripe.test.dispute(disputed.lastCharge(), 'lost');
    for (const { subscription } of [refunded, disputed, canceled]) stripe.test.cancel(subscription);
    const twice = subscriber(9000, 6, '01-01');
    stripe.test.cancel(twice.subscription);
    subscriber(2500, 1, '02-25', twice.email.toUpperCase());
    const upgraded = subscriber(5700, 3, '02-01');
    stripe.test.changePlan(upgraded.subscription, price(9000, 6), { prorate: true });
    subscriber(2500, 1, '02-25', null);
    await connect();
    await watch();

    const path = await readStripe(desk);
    const asked = openQuestions((await previewAt(desk, path)).table);
    expect(asked.map(({ label }) => label).sort()).toEqual([
      '$150 every year',
      '$48 every 3 months',
      '$9 every month',
    ]);
    const answers = {
      [`price:${old.id}`]: 'quarterly',
      [`price:${yearly.subscription.price.id}`]: 'semi-annual',
      [`price:${mugs.id}`]: 'no plan',
    };
    await desk.post(`${path}/move`, answers).expect(200);
    expect((await previewAt(desk, path)).counts).toMatchObject({ added: 7, former: 2, faulty: 1 });
    await desk.post(`${path}/months`, { email: afterThe15th.email, months: '4' }).expect(200);
    await start(path, answers);

    await expectSilence();
    const everyone = {
      quarterly,
      afterThe15th,
      onOldPrice,
      yearly,
      refunded,
      disputed,
      canceled,
      twice,
      upgraded,
    };
    const left = await Promise.all(
      Object.entries(everyone).map(async ([name, one]) => [name, await months(one)]),
    );
    expect(Object.fromEntries(left)).toEqual({
      ...{ quarterly: 2, afterThe15th: 4, onOldPrice: 1, yearly: 3, refunded: 0, disputed: 0 },
      ...{ canceled: 5, twice: 4 + 1, upgraded: 6 },
    });
    // The customer who buys mugs is no member, and is listed as in any club.
    expect(await listed()).toEqual(['no-address', 'opening-balance']);
    expect(openQuestions((await previewAt(desk, await readStripe(desk))).table)).toEqual([]);

    await goTo(`${year}-04-06`);
    stripe.test.refund(quarterly.lastCharge());
    await settle();
    expect(await months(onOldPrice)).toBe(1 + 3);
    expect(await listed()).toContain('refund-of-uncounted');
  });

  it('goes on from its last page after refusals and a restart', async () => {
    const monthly = price(2500, 1);
    for (let count = 0; count < 45; count++) oldSubscriber(stripe, newEmail(), monthly, `${year}-02-20`);
    await connect();
    let [pages, refusal] = [0, 429 as 429 | 500 | undefined];
    stripe.misbehave = (route) => {
      if (route === 'GET /subscriptions' && ++pages === 2) return 'lose-answer';
      return route === 'GET /invoices' ? refusal : undefined;
    };
    const read = await beginRead(desk);
    expect(await beginRead(desk)).toBe(read);
    const progress = async () => (await desk.get(`${read}/progress`)).body as { lastError: string };
    await eventually(async () => expect((await progress()).lastError).toContain('slower'));
    expect(await progress()).toMatchObject({ subscriptions: 45, importId: null });

    refusal = 500;
    await site.restart();
    refusal = undefined;
    const path = await previewOfRead(desk, read);
    expect((await previewAt(desk, path)).counts).toMatchObject({ added: 45, repeated: 0 });
    expect((await stagedAt(desk, path)).map(({ details }) => details?.monthsLeft)).not.toContain(2);
    expect(pages).toBe(3 + 1);
    expect(await site.sql('SELECT FROM stripe_read_pages')).toEqual([]);
    expect(site.logs.join()).not.toContain(TEST_KEY);
  });

  it('can be stopped, and then keeps nothing', async () => {
    subscriber(2500, 1, '02-20');
    await connect();
    stripe.misbehave = (route) => (route === 'GET /invoices' ? 400 : undefined);
    const read = await beginRead(desk);
    await eventually(async () => expect(await site.sql('SELECT FROM stripe_read_pages')).not.toEqual([]));
    await desk.post(`${read}/stop`).expect(200);
    await desk.get(read).expect(404);
    expect(await site.sql('SELECT FROM stripe_read_pages')).toEqual([]);
  });
});

describe.each([
  { heard: 'hears of every payment', hear: settle },
  { heard: 'hears of none until it is over', hear: () => Promise.resolve(void stripe.webhooks.take()) },
])('a club that $heard', ({ hear }) => {
  it.each(['Stripe', 'a sheet'])('counts each renewal once around a move from %s', async (source) => {
    // The old system serves March 15. They renew before the read, between it and the write, and after the write.
    const days = ['04', '08', '12'];
    const monthly = days.map((day) => subscriber(2500, 1, `02-${day}`));
    const quarterly = days.map((day) =>
      oldSubscriber(stripe, newEmail(), price(5700, 3), `${year - 1}-12-${day}`),
    );
    await connect();
    await club.reconcile();
    await goTo(`${year}-03-06`);
    await hear();

    const sheet = [...monthly, ...quarterly].map((one) => `${one.email},${one === quarterly[0] ? 2 : 0}`);
    const path = await (source === 'Stripe'
      ? readStripe(desk, from('04'))
      : previewMembers(desk, `Email,Months left\n${sheet.join('\n')}`, from('04')));
    await goTo(`${year}-03-10`);
    await hear();
    await watch();
    await start(path, from('04'));
    await goTo(`${year}-03-14`);
    await hear();
    await club.reconcile();

    await expectSilence();
    expect(await Promise.all([...monthly, ...quarterly].map(months))).toEqual([0, 0, 0, 2, 2, 2]);
    expect(await listed()).toEqual([]);
    await goTo(`${year}-04-14`);
    await settle();
    expect(await Promise.all([...monthly, ...quarterly].map(months))).toEqual([1, 1, 1, 2, 2, 2]);
  });
});

describe('a sheet', () => {
  it('finds its subscribers by id or by address, and leaves Stripe as it is until it would bill the paused', async () => {
    const byId = subscriber(5700, 3, '01-20');
    const noAddress = subscriber(5700, 3, '01-20', null);
    const [byAddress, paused, failing, pausedFailing, changed] = [
      subscriber(5700, 3, '01-20'),
      subscriber(5700, 3, '01-20'),
      subscriber(2500, 1, '02-03'),
      subscriber(2500, 1, '02-03'),
      subscriber(2500, 1, '01-20'),
    ] as const;
    stripe.test.refund(byAddress.lastCharge(), 500);
    for (const { customer, subscription } of [failing, pausedFailing]) {
      stripe.test.setCard(customer, false);
      stripe.test.restart(subscription);
    }
    stripe.test.changePlan(changed.subscription, price(9000, 6));
    stripe.test.update(pausedFailing.subscription, { isCollectionPaused: true });
    await connect();
    await watch();

    const [named, unnamed] = [{ email: newEmail() }, { email: newEmail() }];
    const rows = [
      ...[`${named.email},2,${byId.customer.id},`, `${unnamed.email},2,${noAddress.customer.id},`],
      ...[`${byAddress.email},2,,`, `${paused.email},2,,yes`, `${newEmail()},1,cus_unknownToStripe,`],
      ...[failing, pausedFailing, changed].map(({ email }) => `${email},0,,`),
    ];
    await moveIn(desk, `Email,Months left,Stripe customer id,Paused\n${rows.join('\n')}`);
    await club.worked();
    await expectSilence();
    expect(await listed()).toEqual([]);
    expect(await site.sql('SELECT FROM people WHERE email = $1', [byId.email])).toEqual([]);

    await goTo(`${year}-04-18T10:00`);
    await club.schedulesRun('renewals');
    await club.worked();
    await goTo(`${year}-04-21`);
    await settle();
    expect(await Promise.all([named, unnamed, byAddress, paused].map(months))).toEqual([5, 5, 5, 2]);
    expect([await listed(), paused.subscription.isCollectionPaused]).toEqual([[], true]);

    const email = newEmail();
    await desk.post(`${(await personOf(site, named.email)).path}/address`, { email }).expect(200);
    await settle();
    expect(byId.customer.email).toBe(email);
  });

  it('stops a paused member’s renewal that is hours away, but not one that follows the pause', async () => {
    const [paused, soonBack] = [subscriber(2500, 1, '02-03'), subscriber(2500, 1, '02-04')];
    await connect();
    const rows = [`${paused.email},1,${year}-06-01`, `${soonBack.email},1,${year}-03-04`];
    await moveIn(desk, `Email,Months left,Paused until\n${rows.join('\n')}`);
    await club.worked();
    expect([paused, soonBack].map(({ subscription }) => subscription.isCollectionPaused)).toEqual([
      true,
      false,
    ]);
  });

  it('counts a renewal from before the club had a key, unless months were recorded by hand meanwhile', async () => {
    const [untouched, byHand] = [subscriber(2500, 1, '02-04'), subscriber(2500, 1, '02-04')];
    await site.restart({ STRIPE_SECRET_KEY: '', STRIPE_WEBHOOK_SECRET: '' });
    await desk.post('/admin/imports/stripe').expect(409);
    const named = { email: newEmail() };
    await moveIn(
      desk,
      `Email,Months left,Stripe customer id\n${named.email},0,${untouched.customer.id}\n${byHand.email},0,`,
    );
    await goTo(`${year}-03-06`);
    await desk
      .post(`${(await personOf(site, byHand.email)).path}/months`, { months: '1', reason: 'Renewed' })
      .expect(200);
    await connect();
    await site.restart();
    await club.reconcile();
    expect([await months(named), await months(byHand), await listed()]).toEqual([1, 1, ['opening-balance']]);
  });

  it.each(['first', 'second'])('makes one member with Stripe when it comes %s', async (order) => {
    const member = subscriber(5700, 3, '01-20');
    const email = newEmail();
    await connect();
    await watch();
    const sheet = () =>
      moveIn(
        desk,
        `Email,Months left,Member since,Stripe customer id\n${email},4,2020-05-01,${member.customer.id}`,
      );
    if (order === 'first') await sheet();
    await moveFromStripe();
    if (order === 'second') await sheet();
    await expectSilence();

    await goTo(`${year}-04-21`);
    await settle();
    const people = await site.sql<{ email: string }>('SELECT email FROM people WHERE email = ANY($1)', [
      [email, member.email],
    ]);
    expect(await Promise.all(people.map(months))).toEqual([4 + 3]);
    expect(await listed()).toEqual([]);
  });
});

describe('a sheet that is older than a renewal', () => {
  const toCheck = async (path: string) =>
    (await stagedAt(desk, path, 'to-check')).map(({ doubt, counted }) => ({ doubt, ...counted }));

  it.each(['first', 'second'])(
    'loses none of it when it comes %s, and the preview says so',
    async (order) => {
      // One renews on February 20, before the club has a key, and one on March 4, which the club credits.
      const members = ['11-20', '12-04'].map((day) =>
        oldSubscriber(stripe, newEmail(), price(5700, 3), `${year - 1}-${day}`),
      );
      await connect();
      await club.reconcile();
      await goTo(`${year}-03-06`);
      await settle();
      await watch();
      const sheet = () =>
        previewMembers(
          desk,
          `Email,Name,Months left\n${members.map(({ email }) => `${email},Ana Ruiz,0`).join('\n')}`,
        );
      if (order === 'first') {
        const path = await sheet();
        expect(await toCheck(path)).toEqual(Array(2).fill({ doubt: 'behind', sheet: 0, stripe: 3 }));
        await start(path);
      } else await moveFromStripe();

      const path = await (order === 'first' ? readStripe(desk) : sheet());
      expect(await toCheck(path)).toEqual(Array(2).fill({ doubt: 'differs', sheet: 0, stripe: 3 }));
      expect((await desk.get(path)).text).toContain('different months for 2 members');
      await start(path);
      await expectSilence();
      expect([await Promise.all(members.map(months)), await listed()]).toEqual([[3, 3], []]);
      const emails = members.map(({ email }) => email);
      expect(await site.sql('SELECT DISTINCT name FROM people WHERE email = ANY($1)', [emails])).toEqual([
        { name: 'Ana Ruiz' },
      ]);
    },
  );

  it('counts when the operator corrects Stripe to it, also after Stripe is read again', async () => {
    const member = subscriber(5700, 3, '02-20');
    await connect();
    await moveIn(desk, `Email,Months left\n${member.email},2`);
    await club.worked();
    const path = await readStripe(desk);
    await desk.post(`${path}/months`, { email: member.email, months: '2' }).expect(200);
    expect(await toCheck(path)).toEqual([]);
    await start(path);
    await moveFromStripe();
    expect(await months(member)).toBe(2);
  });
});

it('asks about a pause at Stripe, and a later read takes none of the months that wait', async () => {
  const paused = subscriber(5700, 3, '02-10');
  stripe.test.update(paused.subscription, { isCollectionPaused: true });
  await connect();
  const path = await readStripe(desk);
  expect((await previewAt(desk, path)).doubts).toEqual({ paused: 1 });
  await start(path);

  for (const day of ['03-20', '04-20']) {
    await goTo(`${year}-${day}`);
    await desk.signInAgain();
    await moveFromStripe();
    expect(await months(paused)).toBe(2);
  }
});

it('asks about a pause at Stripe that has ended, by the renewal that it skipped', async () => {
  const [billedAgain, notYet] = [subscriber(2500, 1, '02-10'), subscriber(5700, 3, '01-05')];
  subscriber(2500, 1, '02-10');
  subscriber(5700, 3, '01-05');
  for (const [day, { subscription }, isCollectionPaused] of [
    ['03-03', billedAgain, true],
    ['03-03', notYet, true],
    ['04-01', billedAgain, false],
    ['04-20', notYet, false],
  ] as const) {
    await goTo(`${year}-${day}`);
    stripe.test.update(subscription, { isCollectionPaused });
  }
  await connect();
  await desk.signInAgain();
  expect((await previewAt(desk, await readStripe(desk))).doubts).toEqual({ unbilled: 2 });
});

it('an undo leaves Stripe and the club as they were, and the move can be made again', async () => {
  const credited = subscriber(2500, 1, '02-04');
  const [known, onOldPrice] = [subscriber(5700, 3, '02-20'), subscriber(4800, 3, '02-20')];
  const unknown = subscriber(9000, 6, '02-20');
  stripe.test.cancel(unknown.subscription);
  await connect();
  await club.reconcile();
  await goTo(`${year}-03-06`);
  await settle();
  await watch();
  const state = async () => ({
    payments: await desk.props('/admin/payments'),
    members: await site.sql(
      `SELECT email, since, first_month, paused_at, welcomed, (SELECT coalesce(sum(months), 0) FROM ledger WHERE membership_id = memberships.id)
       FROM people LEFT JOIN memberships ON person_id = people.id ORDER BY email`,
    ),
    customers: await site.sql('SELECT * FROM stripe_customers ORDER BY id'),
    subscriptions: await site.sql('SELECT * FROM stripe_subscriptions ORDER BY id'),
  });
  await club.reconcile();
  const before = await state();
  expect(await listed()).toEqual(Array(3).fill('opening-balance'));
  const checklist = async () => (await desk.get('/admin')).text;
  expect(await checklist()).toContain('3 subscribers at Stripe are not here yet');

  const answers = { ...from('04'), [`price:${onOldPrice.subscription.price.id}`]: 'quarterly' };
  const left = () => Promise.all([credited, known, onOldPrice, unknown].map(months));
  const path = await moveFromStripe(answers);
  expect([await left(), await listed()]).toEqual([[0, 2, 2, 5], []]);
  expect(await checklist()).not.toContain('not here yet');

  await desk.post(`${path}/undo`).expect(200);
  await expectSilence();
  const { payments, ...after } = await state();
  expect(before).toMatchObject(after);
  expect({ ...payments, stripe: null }).toEqual({ ...before.payments, stripe: null });

  await moveFromStripe(answers);
  expect(await left()).toEqual([0, 2, 2, 5]);
});

it('a subscriber whom the club first hears of in the middle of a move is moved in with the others', async () => {
  const [first, met] = [newEmail(), subscriber(5700, 3, '02-20')];
  await connect();
  const path = await previewMembers(desk, `Email,Months left\n${first},1\n${met.email},2`);
  const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;

  // The move finds that it knows neither of them, and then has to wait at its first row.
  const obstacle = site.app.get(DataSource).createQueryRunner();
  await obstacle.startTransaction();
  await obstacle.query('INSERT INTO people (email) VALUES ($1)', [first]);
  const moving = desk.post(`${path}/move`, { start: true }).then(({ status }) => status);
  await eventually(async () => expect(await site.sql(waiting)).toHaveLength(1));
  const comparing = club.reconcile();
  const heardOf = `${waiting} UNION ALL SELECT FROM stripe_customers WHERE id = $1`;
  await eventually(async () => expect(await site.sql(heardOf, [met.customer.id])).toHaveLength(2));
  await obstacle.rollbackTransaction();
  await obstacle.release();

  expect(await moving).toBe(200);
  await comparing;
  expect([await months({ email: first }), await months(met), await listed()]).toEqual([1, 2, []]);
});

it('months that were read in test mode lapse when the club goes live', async () => {
  const member = subscriber(5700, 3, '02-20');
  await connect();
  await moveFromStripe();
  expect(await months(member)).toBe(3);
  await site.restart({ STRIPE_SECRET_KEY: LIVE_KEY });
  expect(await months(member)).toBe(0);
});
