import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { Log } from '../../src/config/log.js';
import { Settings } from '../../src/config/settings.js';
import { createApp, startWorker } from '../../src/create-app.js';
import { lastDue, schedules } from '../../src/jobs/schedules.js';
import { Schedules } from '../../src/jobs/schedules.service.js';
import type { PageProps } from '../../views/pages/index.js';
import { fillWaitlist, personOf } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { bring } from '../support/imports.js';
import { linkIn } from '../support/inbox.js';
import { sendPackages } from '../support/members.js';
import { moveIn } from '../support/moves.js';
import { DAY_MS } from '../support/paying.js';
import { stockedPartners } from '../support/shipments.js';
import { useShippingClub } from '../support/shipping-club.js';
import { GOOD_CARD } from '../support/stripe/pages.js';
import { askToJoin } from '../support/waitlist.js';

const INVITATION = /^You’re invited/;
const REMINDER = /is still open$/;
const PASSED_ON = /has lapsed$/;
const MAILBOX_FULL = { at: 'recipient', answer: 552, words: '5.2.2 Mailbox full' } as const;

/** A club of its own for each `describe`, since the line is the whole club's. */
function useClubWithPlaces() {
  const club = useShippingClub();
  const { site, desk, clock, stripe } = club;

  /** Lets the worker see to the places as they are at this minute. */
  async function turnOver() {
    await eventually(async () => {
      await site.app.get(Schedules).runDue();
      const dueAt = lastDue(schedules.places, clock.now());
      expect(
        await site.sql(`SELECT FROM schedule_runs WHERE name = 'places' AND due_at = $1`, [dueAt]),
      ).not.toEqual([]);
    });
    await site.mailSettled();
  }

  const mails = (email: string, subject: RegExp) =>
    site.inbox.all(email).filter((mail) => subject.test(mail.subject));

  const plansLink = (email: string) => {
    const mail = mails(email, INVITATION).at(-1);
    if (!mail) throw new Error(`${email} has no invitation`);
    return linkIn(mail, '/membership/plans');
  };

  return {
    ...club,
    mails,
    plansLink,
    async wait(days: number) {
      clock.moveBy(days * DAY_MS + 60_000);
      stripe.catchUp();
      await turnOver();
    },
    async setPlaces(places: number, more = {}) {
      await desk.post('/admin/enrollment', { places, ...more }).expect(200);
      await eventually(async () =>
        expect(await site.sql(`SELECT FROM work_requests WHERE name = 'places'`)).toEqual([]),
      );
      await site.mailSettled();
    },
    async pay(email: string) {
      const url = await club.checkout({ plans: plansLink(email) }, 'monthly');
      await club.postAtStripe(url, { card: GOOD_CARD }).expect(303);
    },
    invitedOf: (line: string[]) => line.filter((email) => mails(email, INVITATION).length > 0),
    atDesk: async () =>
      (await desk.props<PageProps<'admin/memberships/enrollment'>>('/admin/enrollment')).standing,
  };
}

describe('ten places and a line of thirty', () => {
  const club = useClubWithPlaces();
  const { site, stripe, clock, mails, invitedOf } = club;

  let secondWorker: Awaited<ReturnType<typeof createApp>>;
  beforeAll(async () => {
    const settings = new Settings(site.environment);
    secondWorker = await createApp(settings, new Log(settings, { write: (line) => site.logs.push(line) }));
    await secondWorker.init();
    startWorker(secondWorker);
  });

  it('fill in the order of the line for three months, with no operator, and never past the number', async () => {
    const line = await fillWaitlist(site, 30);
    const partners = await stockedPartners(site, 40, 40, 40);
    for (const month of ['2031-03', '2031-04', '2031-05']) await club.approve(month, partners);
    await club.setPlaces(10);
    expect(invitedOf(line)).toEqual(line.slice(0, 10));

    // Of every three in line, one stays, one cancels at once and so has one package, and one never answers.
    const kindOf = (email: string) => (['stays', 'cancels', 'silent'] as const)[line.indexOf(email) % 3];
    const paid = new Set<string>();
    const hasLeft = (email: string) =>
      mails(email, PASSED_ON).length > 0 ||
      stripe.test.subscriptions.some(({ customer, endedAt }) => customer.email === email && endedAt);

    try {
      while (clock.now() < new Date('2031-06-02')) {
        for (const email of invitedOf(line).filter((one) => kindOf(one) !== 'silent' && !paid.has(one))) {
          await club.pay(email);
          paid.add(email);
          const subscription = stripe.test.subscriptions.find(({ customer }) => customer.email === email);
          if (subscription && kindOf(email) === 'cancels') stripe.test.cancelInPortal(subscription);
        }
        await club.settle();
        await Promise.all([club.wait(4), secondWorker.get(Schedules).runDue()]);
        await club.settle();
        await club.passTo(
          clock.now().toLocaleString('sv', { timeZone: 'America/Los_Angeles' }).replace(' ', 'T'),
        );
        await club.wait(0);

        const invited = invitedOf(line);
        expect(invited).toEqual(line.slice(0, invited.length));
        expect(invited.filter((email) => !hasLeft(email))).toHaveLength(10);
      }
    } finally {
      await secondWorker.close();
    }

    const invited = invitedOf(line);
    expect(invited.length).toBeGreaterThan(24);
    for (const email of invited) {
      const lapses = Number(kindOf(email) === 'silent' && hasLeft(email));
      expect([email, mails(email, INVITATION).length, mails(email, PASSED_ON).length]).toEqual([
        email,
        1,
        lapses,
      ]);
      if (lapses || paid.has(email)) expect(mails(email, REMINDER)).toHaveLength(lapses);
    }
    const { members = 0, stillInvited = 0, mayStay = 0, joined } = (await club.atDesk()) ?? {};
    expect([members + stillInvited + mayStay, joined]).toEqual([10, paid.size]);
  });
});

describe('a place', () => {
  const club = useClubWithPlaces();
  const { site, desk, stripe, mails, invitedOf, plansLink } = club;
  afterAll(() => site.inbox.misbehave.clear());

  /** Gives the page that they see next. */
  async function confirm({ confirmation, name, zip, plan }: Awaited<ReturnType<typeof askToJoin>>) {
    const visitor = site.client();
    const form = { token: confirmation.token, name, zip, plan };
    const answer = await visitor.post('/waitlist/confirmation').accept('json').send(form).expect(200);
    return (await visitor.get((answer.body as { location: string }).location)).text;
  }

  let first: string;
  let second: string;

  it('is offered to nobody until the owner turns that on', async () => {
    [first = '', second = ''] = await fillWaitlist(site, 2);
    await club.wait(0);
    expect(invitedOf([first, second])).toEqual([]);
    expect((await site.client().get('/')).text).not.toContain('keep your place');
    for (const places of ['', '-1', '2.5', 'ten'])
      await desk.post('/admin/enrollment', { places }).expect(422);
  });

  it('is kept until the time that the invitation names, and the desk says that no stock covers it', async () => {
    await club.setPlaces(1, { message: 'See you soon. Ask <us@example.com>.' });
    const [invitation] = mails(first, INVITATION);
    expect(invitation?.text.replace(/\s+/g, ' ')).toMatch(/until Sunday, March 9 at 1:0\d PM/);
    expect(invitation?.text).toContain('See you soon. Ask <us@example.com>.');
    expect((await desk.get('/admin/enrollment')).text).toContain('The stock would not cover them');
    expect((await site.client().get('/terms-of-service')).text).toContain('keep your place');
    for (const page of [
      site.client().get(plansLink(first).path),
      desk.get((await personOf(site, first)).path),
    ])
      expect((await page).text).toMatch(/Sunday, March 9 at 1:0\d\sPM/);
  });

  it('has its open Checkout page closed before it passes on, and waits while Stripe is down', async () => {
    await club.checkout({ plans: plansLink(first) });
    stripe.misbehave = () => 400;
    await club.wait(7.1);
    expect(invitedOf([second])).toEqual([]);
    stripe.misbehave = undefined;
    await club.wait(0);

    expect(invitedOf([second])).toEqual([second]);
    expect(mails(second, INVITATION)[0]?.text).toContain('See you soon.');
    expect(await club.checkout({ plans: plansLink(first) })).toMatch(/^\/membership\/plans/);
    expect(stripe.test.sessions.map(({ status }) => status)).toEqual(['expired']);
  });

  it('stays with someone who paid in its last minute, though no webhook says so', async () => {
    const [third = ''] = await fillWaitlist(site, 1);
    await club.wait(6.9);
    await club.pay(second);
    stripe.webhooks.take();
    await club.wait(0.2);
    await site.inbox.next(second, /^Welcome/);
    await club.wait(0);
    expect([mails(second, PASSED_ON), invitedOf([third])]).toEqual([[], []]);
  });

  it('goes first to whoever let one lapse and asks, however often', async () => {
    const { token, path } = linkIn(await site.inbox.next(first, PASSED_ON), '/membership/plans');
    expect((await site.client().get(path)).text).toContain('Ask for the next free place');
    await Promise.all([1, 2].map(() => site.post('/membership/next-place', { token }).expect(200)));
    await club.setPlaces(2);
    expect(mails(first, INVITATION)).toHaveLength(2);
    expect(await club.atDesk()).toMatchObject({ members: 1, stillInvited: 1, waiting: 1, lapsed: 0 });
  });

  it('is not taken back when the number is lowered', async () => {
    await club.setPlaces(1);
    await club.wait(0);
    expect(await club.checkout({ plans: plansLink(first) })).toContain(stripe.url);
  });

  it('passes over an address that refuses its invitation, and does not try it again and again', async () => {
    await club.setPlaces(3);
    const [refusing = '', next = ''] = await fillWaitlist(site, 2);
    site.inbox.misbehave.set(refusing, MAILBOX_FULL);
    await club.setPlaces(4);
    await club.wait(0);
    await club.wait(0);
    expect(invitedOf([next])).toEqual([next]);
    expect(await site.sql('SELECT state FROM outbox WHERE recipient = $1', [refusing])).toEqual([
      { state: 'failed' },
    ]);
    expect(await club.atDesk()).toMatchObject({ stillInvited: 3, waiting: 1, passedOver: 1 });
    await desk.post(`${(await personOf(site, refusing)).path}/erasure`).expect(200);
  });

  it('goes at once to one of those who confirm together, when nobody waits', async () => {
    await club.setPlaces(5);
    const asked = await Promise.all([1, 2, 3].map(() => askToJoin(site)));
    const pages = await Promise.all(asked.map(confirm));
    expect(pages.filter((page) => page.includes('A place is free'))).toHaveLength(1);
    expect(await club.atDesk()).toMatchObject({ members: 1, stillInvited: 4, waiting: 2 });
  });

  it('never lapses when it was given by hand, until the operator gives it a week', async () => {
    await club.setPlaces(0);
    const [byHand = ''] = await fillWaitlist(site, 1);
    await desk.post(`${(await personOf(site, byHand)).path}/invitation`).expect(200);
    await site.mailSettled();
    await club.wait(30);
    expect(site.inbox.all(byHand).map(({ text }) => text.includes('until'))).toEqual([false]);

    await desk.post('/admin/enrollment/deadline').expect(200);
    await desk.post('/admin/enrollment/deadline').expect(409);
    await site.mailSettled();
    await club.wait(7.1);
    expect(mails(byHand, PASSED_ON)).toHaveLength(1);
    expect((await desk.get((await personOf(site, byHand)).path)).text).toContain(
      'Let their invitation lapse',
    );
  });

  it('stays lapsed through an export and an import', async () => {
    const { text } = await desk.get('/admin/waitlist.csv?status=lapsed').expect(200);
    await bring(
      desk,
      text.replaceAll(/[\w.+-]+@/g, (start) => `moved.${start}`),
    );
    expect(await site.sql(`SELECT DISTINCT status FROM subscribers WHERE email LIKE 'moved.%'`)).toEqual([
      { status: 'lapsed' },
    ]);
  });
});

describe('a full club', () => {
  const club = useClubWithPlaces();
  const { site, desk, stripe, mails, invitedOf, plansLink } = club;
  const FREE_AGAIN = /is free for you again$/;
  let [leaver, next, last] = ['', '', ''];

  it('passes on the place of an invitee who left the waitlist only once their Checkout page is closed', async () => {
    [leaver = '', next = '', last = ''] = await fillWaitlist(site, 3);
    await club.setPlaces(1);
    await club.checkout({ plans: plansLink(leaver) });
    const [entry] = await site.sql<{ id: string }>('SELECT id FROM subscribers WHERE email = $1', [leaver]);
    stripe.misbehave = () => 400;
    await desk.post(`/admin/waitlist/${entry?.id ?? ''}/erasure`).expect(200);
    await club.wait(0);
    expect(invitedOf([next])).toEqual([]);
    stripe.misbehave = undefined;
    await club.wait(0);
    expect([invitedOf([next]), stripe.test.sessions.map(({ status }) => status)]).toEqual([
      [next],
      ['expired'],
    ]);
  });

  it('says so where an operator can go over the number', async () => {
    expect((await desk.get((await personOf(site, last)).path)).text).toContain('No place is free');
    expect((await desk.get((await personOf(site, next)).path)).text).not.toContain('No place is free');
  });

  it('has a former member wait ahead of the line, and keeps their place for a week', async () => {
    const former = { plans: plansLink(next) };
    const { path } = await personOf(site, next);
    for (const months of [1, -1]) await desk.post(`${path}/months`, { months, reason: 'Cash' }).expect(200);
    await club.wait(0);
    expect(invitedOf([last])).toEqual([last]);
    const [waiting = ''] = await fillWaitlist(site, 1);

    expect(await club.checkout(former)).toMatch(/^\/membership\/plans/);
    await site
      .client()
      .get(former.plans.path)
      .expect(200, /Every place is taken/);
    await Promise.all([1, 2].map(() => site.post('/membership/next-place', former.plans).expect(200)));
    await site
      .client()
      .get(former.plans.path)
      .expect(200, /back in line/);

    await club.wait(7.1);
    expect([mails(next, FREE_AGAIN).length, invitedOf([waiting])]).toEqual([1, []]);
    expect(await club.checkout(former)).toContain(stripe.url);
    await club.wait(7.1);
    expect([stripe.test.sessions.at(-1)?.status, invitedOf([waiting])]).toEqual(['expired', [waiting]]);
  });

  it('lets a former member pay at once for a free place, which then goes to nobody else', async () => {
    await club.setPlaces(2);
    const url = await club.checkout({ plans: plansLink(next) });
    const [newcomer = ''] = await fillWaitlist(site, 1);
    await club.wait(0);
    await club.postAtStripe(url, { card: GOOD_CARD }).expect(303);
    await club.settle();
    await club.wait(0);
    expect(invitedOf([newcomer])).toEqual([]);
    expect(await club.atDesk()).toMatchObject({ members: 1, stillInvited: 1, returning: { kept: 0 } });
  });
});

describe('the place of a member who has canceled and had their last package', () => {
  const club = useClubWithPlaces();
  const { site, stripe, invitedOf } = club;

  it('passes on only when their subscription ends, since they can keep it until then', async () => {
    const member = await club.subscriber('monthly');
    await sendPackages(site, member);
    const line = await fillWaitlist(site, 1);
    await club.setPlaces(1);
    for (const cancelAtPeriodEnd of [true, false, true]) {
      stripe.test.update(member.subscription, { cancelAtPeriodEnd });
      await club.settle();
      await club.wait(0);
      expect(invitedOf(line)).toEqual([]);
      expect(await club.atDesk()).toMatchObject(
        cancelAtPeriodEnd ? { members: 0, mayStay: 1 } : { members: 1, mayStay: 0 },
      );
    }

    await club.wait(32);
    await club.settle();
    await club.wait(0);
    expect(invitedOf(line)).toEqual(line);
  });
});

describe('mail about a place', () => {
  const club = useClubWithPlaces();
  const { site, desk, mails, invitedOf } = club;
  afterAll(() => site.inbox.misbehave.clear());
  const [corrected, retried] = ['corrected@example.com', 'place2@example.com'];

  it('that failed, and is retried or readdressed, waits for a free place and keeps it for a week', async () => {
    const [mistyped = '', , next = ''] = await fillWaitlist(site, 3);
    for (const email of [mistyped, retried]) site.inbox.misbehave.set(email, MAILBOX_FULL);
    await club.setPlaces(1);
    for (let turn = 0; turn < 2; turn++) await club.wait(0);
    expect(invitedOf([next])).toEqual([next]);

    site.inbox.misbehave.clear();
    await desk.post(`${(await personOf(site, mistyped)).path}/address`, { email: corrected }).expect(200);
    await desk.post('/admin/mail/retry').expect(200);
    await club.wait(0);
    expect(await club.atDesk()).toMatchObject({ stillInvited: 1, waiting: 2, passedOver: 0 });

    await club.setPlaces(3);
    for (const email of [corrected, retried])
      expect(mails(email, INVITATION).map(({ text }) => text.includes('We keep your place'))).toEqual([true]);
  });

  it('does not say that the invitation has lapsed once they are invited again', async () => {
    await club.wait(5);
    site.inbox.misbehave.set(retried, MAILBOX_FULL);
    await club.wait(2.1);
    site.inbox.misbehave.clear();
    await desk.post(`${(await personOf(site, retried)).path}/invitation`).expect(200);
    await desk.post('/admin/mail/retry').expect(200);
    await site.mailSettled();
    expect([corrected, retried].map((email) => mails(email, PASSED_ON).length)).toEqual([1, 0]);
  });

  it('comes no second time when a move that made them a member is undone', async () => {
    const { path } = await moveIn(desk, `Email,Months left\n${corrected},2\n`);
    await desk.post(`${path}/undo`).expect(200);
    await club.wait(0);
    expect(await site.sql('SELECT status FROM subscribers WHERE email = $1', [corrected])).toEqual([
      { status: 'lapsed' },
    ]);
    expect(mails(corrected, PASSED_ON)).toHaveLength(1);
  });
});
