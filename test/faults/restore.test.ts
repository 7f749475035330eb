// Each test takes the club through a month of its own: a dump, a shipment, a restore, and everything started again.
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { examinePostgres } from '../../src/cli/doctor/services.js';
import { Settings } from '../../src/config/settings.js';
import { LongWork } from '../../src/jobs/long-work.service.js';
import { Schedules } from '../../src/jobs/schedules.service.js';
import { SENDING } from '../../src/shipments/shipments.service.js';
import { createAccount, roleOf, signedInClient } from '../support/accounts.js';
import { apply, personOf } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { waitingPerson } from '../support/members.js';
import { addCodes } from '../support/partners.js';
import { alertsAt, backUp, endHold, restore, runCommand, stepsAt } from '../support/restores.js';
import { newEmail } from '../support/samples.js';
import { addMember, cardsIn, codesIn, monthsLeft, PACKAGE, stockedPartners } from '../support/shipments.js';
import { useShippingClub } from '../support/shipping-club.js';

const club = useShippingClub();
const { site, desk, stripe, goTo, passTo, approve } = club;

let [year, month] = [2031, ''];
const on = (day: number, time = '12:00') => `${month}-${String(day).padStart(2, '0')}T${time}`;

beforeEach(() => {
  month = `${++year}-03`;
  goTo(on(2));
});

afterEach(async () => {
  // No code has had two holders, whatever the test did.
  const holders = new Map<string, Set<string>>();
  for (const mail of site.inbox.offered)
    for (const code of codesIn(mail))
      holders.set(code, (holders.get(code) ?? new Set<string>()).add(mail.recipient));
  expect([...holders].filter(([, recipients]) => recipients.size > 1)).toEqual([]);

  for (const subscription of stripe.test.subscriptions) stripe.test.cancel(subscription);
  await club.settle();
  await site.sql('UPDATE memberships SET paused_at = now(); UPDATE set_asides SET settled_at = now()');
});

/** A dump that knows the time, as one does that is made while the club runs. */
async function dumpAt(time: string) {
  goTo(time);
  await eventually(async () => {
    const behind = `SELECT FROM database_mark WHERE seen_at < $1::timestamptz - interval '30 seconds'`;
    expect(await site.sql(behind, [club.clock.now()])).toEqual([]);
  });
  return backUp(site.database.url);
}

/** The machine is lost, and Redis with it unless it is kept. */
async function startFrom(dump: Buffer, { keepRedis = false } = {}) {
  await site.app.close();
  if (!keepRedis) await site.redis.stop().then(site.redis.start);
  await restore(site.database.url, dump);
  await site.restart();
  await desk.signInAgain();
}

/** Has the worker do all that it would, and waits for a mail that was added afterward. */
async function everythingRuns() {
  await site.app.get(Schedules).runDue();
  await site.app.get(LongWork).finish(SENDING);
  await site.inbox.next((await apply(site)).email);
}

const nextReceipt = async () =>
  (await site.inbox.next(desk.operator().email, /^Keep this/)).attachments[0]?.content ?? Buffer.alloc(0);
const skipReceipts = async () => {
  await site.mailSettled();
  return site.inbox.all(desk.operator().email).length;
};
const receiptsSince = (count: number) =>
  site.inbox
    .all(desk.operator().email)
    .slice(count)
    .flatMap(({ attachments }) => attachments.map(({ content }) => content));
const give = (receipt?: Buffer) =>
  desk.upload('/admin/restore/receipts', 'file', receipt ?? Buffer.alloc(0), 'receipt.txt').accept('json');

const packagesOf = ({ email }: { email: string }) =>
  site.inbox.all(email).filter(({ subject }) => PACKAGE.test(subject));
const notes = async () =>
  (await stepsAt(desk)).flatMap(({ findings }) => findings.map(({ text }) => text)).join('\n');
const labels = async () => (await stepsAt(desk)).flatMap(({ choices }) => choices.map(({ label }) => label));
const doctor = async () =>
  (await examinePostgres(new Settings(site.environment))).filter(({ verdict }) => verdict === 'FAULT');

describe('with the receipts', () => {
  it('the desk records what was sent, and each member pays one month for it', async () => {
    const partners = await stockedPartners(site, 6, 6);
    const [first, second] = [await addMember(site, 3), await club.subscriber('quarterly')];
    await approve(month, partners);
    const dump = await dumpAt(on(14, '03:00'));
    // The restored club will know of no pause, so it would hand out the codes in another order.
    await desk.post(`${first.path}/pause`).expect(200);
    const late = await club.subscriber('quarterly');
    await passTo(on(15, '08:01'));
    const receipt = await nextReceipt();
    const [card] = cardsIn(await site.inbox.next(second.email, PACKAGE));
    expect(String(receipt)).not.toMatch(/GIFT|@/);

    await startFrom(dump);
    await everythingRuns();
    expect(packagesOf(first)).toEqual([]);
    expect((await alertsAt(desk)).hold).toMatchObject({ dataFrom: `Mar 14, ${year}, 3:00 AM` });
    expect(await doctor()).toMatchObject([{ text: expect.stringContaining(`Mar 14, ${year}, 3:00 AM`) }]);
    await site.inbox.next('operator@example.com', /on hold/);
    await desk.post(`/admin/shipments/${month}/dispatch`).expect(409, /restored/);
    expect((await club.shipmentPage(month)).findings).toMatchObject([
      { text: expect.stringMatching(/^Nothing leaves/) },
    ]);
    await desk.post('/admin/restore/release').expect(409, /needs your answer/);

    await give(Buffer.from(String(receipt).replace(second.id, first.id))).expect(422);
    await give(Buffer.from('a shopping list')).expect(422);
    await give(Buffer.from(`\uFEFF${String(receipt).replaceAll('\n', '\r\n')}`)).expect(200);
    await give(Buffer.from(`\uFEFF${String(receipt)}`, 'utf16le')).expect(409, /already/);
    await give(receipt).expect(409, /already/);
    await desk.post('/admin/restore/planned-move').expect(409);
    await site
      .client()
      .get(card?.path ?? '')
      .expect(200);

    await club.worked();
    await desk.post(`${first.path}/months`, { months: 1, reason: 'A gift' }).expect(200);
    await endHold(desk);
    await passTo(on(15, '09:00'));
    const members = [first, second, { ...late, ...(await personOf(site, late.email)) }];
    expect(members.map((member) => packagesOf(member).length)).toEqual([1, 1, 1]);
    expect(await Promise.all(members.map((member) => monthsLeft(site, member)))).toEqual([3, 2, 2]);
    expect(await doctor()).toEqual([]);
  });

  it('a gap among several is named, and codes and payments that came after the dump are not lost on them', async () => {
    const [partner = { id: '', path: '', codes: [] }] = await stockedPartners(site, 2);
    const [member, cash] = [await addMember(site, 2), await waitingPerson(site)];
    await approve(month, [partner]);
    const seen = await skipReceipts();
    const dump = await dumpAt(on(14));
    await passTo(on(15, '08:01'));
    const [card] = cardsIn(await site.inbox.next(member.email, PACKAGE));
    const replace = () =>
      desk.post(`/admin/cards/${card?.token.slice(0, 36) ?? ''}/replacement`, { partner: partner.id });
    await replace().expect(200);
    const newCodes = await addCodes(site, partner.id, 2);
    await desk.post(`${cash.path}/months`, { months: 2, reason: 'Cash' }).expect(200);
    await desk.post(`/admin/shipments/${month}/dispatch`).expect(200);
    await site.inbox.next(cash.email, PACKAGE);
    await site.mailSettled();
    const [run, replacement, lateRun] = receiptsSince(seen);

    await startFrom(dump);
    await give(lateRun).expect(200);
    await give(run).expect(200);
    expect(await notes()).toMatch(/Still missing: receipt \d+\./);
    expect((await labels()).join()).not.toContain('is the newest');
    await replace().expect(409, /restored/);
    await give(replacement).expect(200);
    expect(await notes()).toContain(`${cash.email} had a package, and has no paid month`);
    expect(await notes()).toContain('1 sent code came from a list that is missing');
    expect(await labels()).toContain('The mail arrived, and let 1 package go free');

    await desk.post(`${cash.path}/months`, { months: 2, reason: 'Cash, again' }).expect(200);
    await endHold(desk, /same cards again$/);
    await site
      .client()
      .get(card?.path ?? '')
      .expect(200, /Replaced/);
    expect(codesIn(await site.inbox.next(member.email, PACKAGE))).toContain(partner.codes[1]);
    expect([await monthsLeft(site, member), await monthsLeft(site, cash)]).toEqual([1, 1]);

    await desk.post(`${partner.path}/cards`, { codes: newCodes.join('\n'), value: '12' }).expect(200);
    await approve(`${year}-04`, [partner]);
    await passTo(`${year}-04-15T08:01`);
    expect(codesIn(await site.inbox.next(member.email, /April/))).toContain(newCodes[1]);
  });
});

describe('with no receipt', () => {
  it.each([
    ['left', /shipment left/, 1],
    ['may not have left', /can’t tell/, 2],
  ])('the stock is set aside, and a shipment that %s costs one month', async (_, answer, packages) => {
    const [partner = { id: '', path: '', name: '', codes: [] }] = await stockedPartners(site, 5);
    const member = await addMember(site, 3);
    await approve(month, [partner]);
    const dump = await dumpAt(on(14));
    await passTo(on(15, '08:01'));

    await startFrom(dump, { keepRedis: true });
    expect((await alertsAt(desk)).hold).toMatchObject({ mayBeMove: false });
    expect((await labels()).join()).not.toMatch(/is the newest|no receipt/);
    await endHold(desk, answer);
    const ask = (await alertsAt(desk)).setAside.find(({ text }) => text.startsWith(`${partner.name}:`));
    expect(ask?.text).toMatch(/5 codes, worth \$60.*Ask for 5 new codes/);

    await desk.post(`${partner.path}/cards`, { codes: partner.codes.join('\n'), value: '12' });
    await passTo(on(15, '09:00'));
    expect(packagesOf(member)).toHaveLength(1);
    await addCodes(site, partner.id, 5);
    await desk.post(ask?.action?.path ?? '').expect(200);
    await passTo(on(15, '10:00'));
    expect(packagesOf(member)).toHaveLength(packages);
    expect(await monthsLeft(site, member)).toBe(2);
    for (const path of [member.path, `/admin/shipments/${month}`]) await desk.get(path).expect(200);
  });
});

it('with no receipt, nobody whom short stock skipped is charged', async () => {
  const partners = await stockedPartners(site, 1);
  const first = await addMember(site, 3);
  goTo(on(3));
  const second = await addMember(site, 3);
  await approve(month, partners);
  const dump = await dumpAt(on(14));
  await passTo(on(15, '08:01'));
  expect([packagesOf(first).length, packagesOf(second).length]).toEqual([1, 0]);

  await startFrom(dump, { keepRedis: true });
  await endHold(desk, /ran out after 1$/);
  expect([await monthsLeft(site, first), await monthsLeft(site, second)]).toEqual([2, 3]);
});

it('with no receipt, those who were still owed, or have paused since, are named', async () => {
  const partners = await stockedPartners(site, 1);
  await addMember(site, 3);
  goTo(on(3));
  const [owed, pauses] = [await addMember(site, 3), await club.subscriber('quarterly')];
  await approve(month, partners);
  await passTo(on(15, '08:01'));
  const dump = await dumpAt(on(16));
  await addCodes(site, partners[0]?.id ?? '', 2);
  await passTo(on(16, '13:00'));
  expect([packagesOf(owed).length, packagesOf(pauses).length]).toEqual([1, 1]);
  await desk.post(`${pauses.path}/pause`).expect(200);
  await club.worked();

  await startFrom(dump, { keepRedis: true });
  goTo(on(16, '14:00'));
  await club.worked();
  const choices = (await stepsAt(desk)).flatMap(({ choices }) => choices);
  await desk.post(choices.find(({ label }) => label.includes('stock aside'))?.path ?? '').expect(200);
  for (const { email } of [owed, pauses]) expect(await notes()).toContain(`${email} may have had March’s`);
  await endHold(desk);
});

it('with no receipt, a late package that followed the run is asked about too', async () => {
  const partners = await stockedPartners(site, 5);
  month = `${year}-04`;
  goTo(`${year}-03-20T12:00`);
  const member = await club.subscriber('monthly');
  await desk.post(`${member.path}/months`, { months: -1, reason: 'Handed over' }).expect(200);
  await approve(month, partners);
  await passTo(on(15, '08:01'));
  const dump = await dumpAt(on(20, '03:00'));
  goTo(on(20, '14:00'));
  await club.settle();
  await passTo(on(20, '15:00'));
  expect(packagesOf(member)).toHaveLength(1);

  await startFrom(dump, { keepRedis: true });
  await club.worked();
  await endHold(desk, /late packages left/);
  expect(await monthsLeft(site, member)).toBe(0);
});

it('under a running app, sessions end at once, and old mail, letters and changes at Stripe wait', async () => {
  const subscriber = await club.subscriber();
  const leaver = await club.subscriber();
  stripe.test.update(leaver.subscription, { cancelAtPeriodEnd: true });
  await club.settle();
  const reader = await waitingPerson(site, { marketingConsent: true });
  const departed = await createAccount(site, { role: 'operator' });
  const oldCookie = await signedInClient(site, departed);
  const letter = `/admin/letters/${crypto.randomUUID()}`;
  await desk.post(letter, { audience: 'news', subject: 'Pie season', body: 'Pies.' }).expect(200);
  await desk.post(`${letter}/schedule`, { sendAt: on(10) }).expect(200);
  await site.restart({}, { worker: false });
  const applicant = await apply(site, { email: newEmail('waited') });
  const dump = await dumpAt(on(3));
  await site.restart();
  await site.inbox.next(applicant.email);
  await desk.post(`/admin/operators/${departed.id}/removal`).expect(200);

  await restore(site.database.url, dump);
  expect(await roleOf(oldCookie)).toBe('visitor');
  await site.inbox.next('operator@example.com', /on hold/);
  await eventually(async () =>
    expect(await site.sql('SELECT FROM restores WHERE released_at IS NULL')).toHaveLength(1),
  );
  await desk.signInAgain();
  await desk.post(`${subscriber.path}/pause`).expect(200);
  await desk.post(`${letter}/dispatch`).expect(409);
  expect((await site.post('/membership/renewal', { token: leaver.page.token })).text).toContain(
    'try again later',
  );
  expect(leaver.subscription.cancelAtPeriodEnd).toBe(true);
  goTo(on(11));
  await club.worked();
  await everythingRuns();
  const pies = () => site.inbox.all(reader.email).filter(({ subject }) => subject === 'Pie season');
  expect([site.inbox.all(applicant.email).length, pies().length]).toEqual([1, 0]);
  expect(subscriber.subscription.isCollectionPaused).toBe(false);

  expect(await notes()).toContain(departed.email);
  expect(await runCommand(site, `operator remove ${departed.email}`)).toMatchObject({ code: 0 });
  expect(await roleOf(await signedInClient(site, departed))).toBe('member');
  await endHold(desk, /They have left/);
  await club.worked();
  await passTo(on(11, '13:00'));
  expect([site.inbox.all(applicant.email).length, pies().length]).toEqual([1, 1]);
  expect(subscriber.subscription.isCollectionPaused).toBe(true);
  expect(await roleOf(oldCookie)).toBe('visitor');
});

it('a planned move takes one button, and a dump of a restored database is noticed again', async () => {
  const partners = await stockedPartners(site, 1);
  const member = await addMember(site, 1);
  await approve(month, partners);
  await startFrom(await dumpAt(on(14)), { keepRedis: true });
  await startFrom(await dumpAt(on(16)), { keepRedis: true });
  expect((await alertsAt(desk)).hold).toMatchObject({
    dataFrom: `Mar 14, ${year}, 12:00 PM`,
    mayBeMove: true,
  });

  await desk.post('/admin/restore/planned-move').expect(200);
  await desk.post('/admin/restore/planned-move').expect(409);
  await passTo(on(16, '13:00'));
  expect(packagesOf(member)).toHaveLength(1);
  await site.restart();
  expect((await alertsAt(desk)).hold).toBeNull();

  expect(await runCommand(site, 'hold')).toMatchObject({ code: 0 });
  await desk.get('/admin').expect(303);
  await desk.signInAgain();
  expect((await desk.get('/admin/activity')).text).toContain('Put the club on hold');
});
