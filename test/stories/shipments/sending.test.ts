import { afterAll, beforeEach, describe, expect, it } from '@jest/globals';
import { addMonths } from '../../../src/club/shipment-dates.js';
import { Schedules } from '../../../src/jobs/schedules.service.js';
import type { PageProps } from '../../../views/pages/index.js';
import { useDesk } from '../../support/desk.js';
import { eventually } from '../../support/eventually.js';
import { movableClock } from '../../support/movable-clock.js';
import { addCodes, addPartner } from '../../support/partners.js';
import { postEvent, providerEvents, report, WEBHOOK_ENV } from '../../support/provider-events.js';
import { newEmail } from '../../support/samples.js';
import {
  addMember,
  codesIn,
  monthsLeft,
  PACKAGE,
  packingEnds,
  pick,
  sendNow,
  stockedPartners,
} from '../../support/shipments.js';
import { useSite } from '../../support/site.js';
import { tablesHolding } from '../../support/waitlist.js';

const clock = movableClock();
clock.moveTo('2030-12-02T20:00:00Z');
const site = useSite({ ...clock.env, ...WEBHOOK_ENV });
const desk = useDesk(site);
afterAll(clock.remove);

let month = '2030-12';
let shipment = '';

/** Each test has a January of its own, when Portland is eight hours behind UTC, and no earlier member or approval. */
beforeEach(async () => {
  await site.sql('UPDATE memberships SET paused_at = now()');
  await site.sql('UPDATE packages SET mail_problem = NULL; DELETE FROM skipped_members');
  await site.sql('UPDATE shipments SET approved_at = NULL, sending_since = NULL');
  month = `${Number(month.slice(0, 4)) + 1}-01`;
  shipment = `/admin/shipments/${month}`;
  clock.moveTo(`${month}-02T20:00:00Z`);
});

/** Moves to this day and time in UTC, and waits until the worker has done what was due. */
async function timePasses(dayAndTime: string) {
  clock.moveTo(`${month}-${dayAndTime}:00Z`);
  await eventually(async () => {
    await site.app.get(Schedules).runDue();
    const since = new Date(`${month}-${dayAndTime}:00Z`);
    expect(
      await site.sql(`SELECT FROM schedule_runs WHERE name = 'shipments' AND due_at >= $1`, [since]),
    ).not.toEqual([]);
  });
  await packingEnds(site);
  await site.mailSettled();
}

const packagesOf = ({ email }: { email: string }) =>
  site.inbox.all(email).filter(({ subject }) => PACKAGE.test(subject));
const readiness = async () => (await desk.props<PageProps<'admin/overview/overview'>>('/admin')).readiness;
const undelivered = async () =>
  (await desk.props<PageProps<'admin/shipments/shipments'>>('/admin/shipments')).undelivered.rows;
const toOperator = (subject: RegExp) => site.inbox.next(desk.operator().email, subject);

describe('an approved shipment', () => {
  it('leaves at 08:00 on the 15th, once, to those who are owed it, with codes that no table or log holds', async () => {
    expect(await readiness()).toMatchObject({ ready: false, next: { label: 'Add a partner' } });
    const [member, paused, spent] = [
      await addMember(site, 3),
      await addMember(site, 3),
      await addMember(site),
    ];
    await desk.post(`${paused.path}/pause`).expect(200);
    await desk.post(`${spent.path}/months`, { months: -1, reason: 'Refunded' }).expect(200);
    const partners = await stockedPartners(site, 5, 5, 5);
    expect(await readiness()).toMatchObject({ ready: false, next: { label: 'Pick the partners' } });
    await pick(desk, shipment, partners);
    expect(await desk.props(shipment)).toMatchObject({
      owed: 1,
      possible: 1,
      worth: '$36',
      belowPromise: null,
    });
    const preview = await desk.get(`${shipment}/preview`).expect(200);
    for (const { name } of partners) expect(preview.text).toContain(name);
    expect(codesIn(preview)).toEqual([]);
    await desk.post(`${shipment}/approval`).expect(200);
    expect(await readiness()).toMatchObject({ ready: true });

    await timePasses('15T15:55');
    expect([packagesOf(member), site.inbox.all(desk.operator().email)]).toEqual([[], []]);
    await timePasses('15T16:00');
    await timePasses('16T16:00');
    const [mail, ...others] = packagesOf(member);
    expect([mail?.subject, others]).toEqual(['Your January gift cards are here: $36 to spend', []]);
    const codes = partners.map((partner) => partner.codes[0] ?? '');
    expect(mail && codesIn(mail).sort()).toEqual(codes);
    expect([await monthsLeft(site, member), await monthsLeft(site, paused)]).toEqual([2, 3]);
    expect([packagesOf(paused), packagesOf(spent)]).toEqual([[], []]);
    expect(mail?.html).not.toContain('<link');
    expect(mail?.text).toContain('Your next package comes on February 15, 2031');
    await toOperator(/^January’s shipment: 1 package made$/);

    expect(await tablesHolding(site, 'GIFT-')).toEqual([]);
    expect(site.logs.join()).not.toContain('GIFT-');
    for (const path of [
      member.path,
      '/admin/mail',
      '/admin/people.csv',
      '/admin/queues/api/queues?activeQueue=mail&status=completed',
    ]) {
      expect(codesIn(await desk.get(path).expect(200))).toEqual([]);
    }

    clock.moveTo(`${month}-20T20:00:00Z`);
    const late = await addMember(site);
    await sendNow(site, desk);
    expect((await site.inbox.next(late.email, PACKAGE)).text).toContain('That was your last paid month');
    expect((await desk.post(`${shipment}/dispatch`)).body).toMatchObject({
      message: expect.stringMatching(/^No member/),
    });
    expect(packagesOf(member)).toHaveLength(1);
  });

  it('needs a new approval for other partners, which an old tab cannot give', async () => {
    const member = await addMember(site);
    const [first, second] = [await stockedPartners(site, 1), await stockedPartners(site, 1, 1)];
    for (let click = 0; click < 2; click++) {
      await pick(desk, shipment, first);
      await desk.post(`${shipment}/approval`).expect(200);
    }
    await pick(desk, shipment, second);
    await desk.post(`${shipment}/approval`, { seen: `,${first[0]?.id}` }).expect(409);
    await desk.post(`${shipment}/dispatch`, { seen: `1,${first[0]?.id}` }).expect(409);
    expect(await desk.props(shipment)).toMatchObject({
      state: 'draft',
      belowPromise: 'This package has 2 cards worth $24, and the plans promise at least 3 cards worth $36.',
    });

    await timePasses('11T16:00');
    await timePasses('13T16:00');
    await timePasses('14T16:00');
    expect((await toOperator(/is not ready/)).text).toMatch(/not approved yet.*2 cards worth \$24/s);
    await timePasses('15T16:00');
    await timePasses('16T16:00');
    const warnings = site.inbox.all('operator@example.com').filter(({ subject }) => / not /.test(subject));
    expect(warnings.map(({ subject }) => subject)).toEqual([
      'January’s shipment is not ready',
      'January’s shipment has not left',
    ]);
    expect(packagesOf(member)).toEqual([]);

    await desk.post(`${shipment}/approval`).expect(200);
    expect(codesIn(await site.inbox.next(member.email, PACKAGE))).toHaveLength(2);
  });
});

it('short stock gives whole packages to the longest-standing, charges nobody else, and says what to add', async () => {
  const members = [];
  for (let n = 0; n < 4; n++) members.push(await addMember(site));
  const [plenty, short] = [await stockedPartners(site, 9, 9), await stockedPartners(site, 2)];
  await pick(desk, shipment, [...plenty, ...short]);
  await sendNow(site, desk);
  await site.mailSettled();
  expect(members.map((member) => packagesOf(member).flatMap(codesIn).length)).toEqual([3, 3, 0, 0]);
  expect(await Promise.all(members.map((member) => monthsLeft(site, member)))).toEqual([0, 0, 1, 1]);
  expect(await desk.props(plenty[0]?.path ?? '')).toMatchObject({ inStock: 7 });

  const advice = `${short[0]?.name ?? ''} is 2 cards short.`;
  expect((await toOperator(/2 packages made, 2 still owed/)).text).toContain(advice);
  expect((await desk.get('/admin')).text).toContain(advice);
  await desk.post(`${shipment}/dispatch`).expect(409);
  await addCodes(site, short[0]?.id ?? '', 2);
  await timePasses('03T16:00');
  expect(members.map((member) => packagesOf(member).length)).toEqual([1, 1, 1, 1]);
});

it('lists whom it skipped, and mail that failed or bounced, until someone deals with each', async () => {
  const [skipped, full, bouncing] = [await addMember(site), await addMember(site), await addMember(site)];
  await report(site, 'hard', skipped.email);
  site.inbox.misbehave.set(full.email, { at: 'recipient', answer: 552, words: '5.2.2 Mailbox full' });
  await pick(desk, shipment, await stockedPartners(site, 3, 3, 3));
  expect(await desk.props(shipment)).toMatchObject({ owed: 2, unmailable: 1 });
  await sendNow(site, desk);
  await site.mailSettled();
  await report(site, 'hard', bouncing.email);
  const rows = await undelivered();
  expect(Object.fromEntries(rows.map(({ email, reason }) => [email, reason]))).toEqual({
    [skipped.email]: 'skipped',
    [full.email]: 'failed',
    [bouncing.email]: 'bounced',
  });
  expect(await monthsLeft(site, skipped)).toBe(1);
  expect((await readiness()).next.label).toBe('See who is waiting');

  const resend = ({ id }: { id: string }) =>
    desk.post(`/admin/packages/${rows.find(({ personId }) => personId === id)?.packageId ?? ''}/resend`);
  site.inbox.misbehave.delete(full.email);
  await resend(full).expect(200);
  await resend(full).expect(409);
  expect((await site.inbox.next(full.email, PACKAGE)).text).toContain('sending this package again');
  expect((await desk.props(`/admin/mail?state=failed&q=${full.email}`)).list.rows).toEqual([]);
  await resend(bouncing).expect(409);
  await desk.post(`${bouncing.path}/undelivered/${month}`).expect(200);

  const email = newEmail('corrected');
  await desk.post(`${skipped.path}/address`, { email }).expect(200);
  await timePasses('03T16:00');
  await site.inbox.next(email, PACKAGE);
  expect(await undelivered()).toEqual([]);
});

it('lists a package that the provider took and then gave up on, which can be sent again', async () => {
  const member = await addMember(site);
  await pick(desk, shipment, await stockedPartners(site, 3));
  await sendNow(site, desk);
  await site.mailSettled();
  await postEvent(site, 'ses', providerEvents.ses.gaveUp(member.email)).expect(200);
  const rows = await undelivered();
  expect(rows).toMatchObject([{ email: member.email, reason: 'bounced' }]);
  await desk.post(`/admin/packages/${rows[0]?.packageId ?? ''}/resend`).expect(200);
  expect(await undelivered()).toEqual([]);
});

it('Send now sends nothing when the number of packages is not what its page promised', async () => {
  const member = await addMember(site);
  await pick(desk, shipment, await stockedPartners(site, 3));
  const promise = async () =>
    /\/dispatch.*?name="seen" value="([^"]+)"/s.exec((await desk.get(shipment)).text)?.[1];
  const seen = await promise();
  await addMember(site);
  expect((await desk.post(`${shipment}/dispatch`, { seen }).expect(409)).text).toContain('is now 2');
  expect(await monthsLeft(site, member)).toBe(1);
  await desk.post(`${shipment}/dispatch`, { seen: await promise() }).expect(200);
  await site.inbox.next(member.email, PACKAGE);
});

it('treats a member and a partner like any other, whatever they are called', async () => {
  const member = await addMember(site, 1, 'demo-crew@example.com');
  const partners = [
    await addPartner(site),
    await addPartner(site, { name: 'Demo Day Pies', website: 'https://example.com' }),
  ];
  for (const { id } of partners) await addCodes(site, id, 3);
  await pick(desk, shipment, partners);
  await sendNow(site, desk);
  expect(await monthsLeft(site, member)).toBe(0);
});

it('lists a replacement whose mail was canceled, unless that card was replaced in turn', async () => {
  const members = [await addMember(site), await addMember(site)] as const;
  const partners = await stockedPartners(site, 5);
  await pick(desk, shipment, partners);
  await sendNow(site, desk);
  await site.mailSettled();
  await site.restart({}, { worker: false });
  for (const { id } of [...members, members[1]]) {
    const [card] = await site.sql<{ id: string }>(
      'SELECT cards.id FROM cards JOIN packages ON packages.id = package_id WHERE person_id = $1 AND replaced_at IS NULL',
      [id],
    );
    await desk.post(`/admin/cards/${card?.id ?? ''}/replacement`, { partner: partners[0]?.id }).expect(200);
  }
  const [mail] = await site.sql<{ id: string }>(
    `SELECT id FROM outbox WHERE kind = 'card-replacement' AND person_id = $1`,
    [members[0].id],
  );
  await desk.post(`/admin/mail/${mail?.id ?? ''}/cancellation`).expect(200);
  await site.restart();
  await site.mailSettled();
  expect(await undelivered()).toMatchObject([{ email: members[0].email, reason: 'cancelled' }]);
});

it('refuses a month that is over or yet to come, a paused partner, and what is no partner', async () => {
  await addMember(site);
  const [partner] = await stockedPartners(site, 1);
  const [past, later] = [-1, 1].map((count) => `/admin/shipments/${addMonths(month, count)}`);
  await desk.post(`${shipment}/approval`).expect(409);
  await desk.post(past ?? '', { partners: partner?.id }).expect(409);
  await desk.post(later ?? '', { partners: partner?.id }).expect(200);
  await desk.post(`${later ?? ''}/dispatch`).expect(409);
  await desk.post('/admin/shipments/2031-13', { partners: partner?.id }).expect(404);
  for (const partners of [[], 'tacos', [{}], 7]) await desk.post(shipment, { partners }).expect(422);
  await desk.post(shipment, { partners: desk.operator().id }).expect(409);
  await desk.post(`${partner?.path ?? ''}/pause`).expect(200);
  await desk.post(shipment, { partners: partner?.id }).expect(409);
});

it('charges nobody while the data key is locked, and goes on once it opens', async () => {
  const member = await addMember(site);
  await pick(desk, shipment, await stockedPartners(site, 1));
  await site.restart({}, { worker: false });
  await desk.post(`${shipment}/dispatch`).expect(200);
  await site.restart({ SESSION_SECRET: 'a secret that never wrapped the key' });
  await eventually(() => expect(site.logs.join()).toMatch(/long work .*shipments.* failed/));
  expect(await monthsLeft(site, member)).toBe(1);
  await site.restart();
  await site.inbox.next(member.email, PACKAGE);
});
