import { beforeEach, describe, expect, it } from '@jest/globals';
import { Pruning } from '../../../src/database/pruning.service.js';
import { apply, personOf, useDesk } from '../../support/desk.js';
import { eventually } from '../../support/eventually.js';
import { addressesInLine, bring, emptyTheClub, preview, reaches, theLine } from '../../support/imports.js';
import { cashMember } from '../../support/members.js';
import { useSite } from '../../support/site.js';
import { askToJoin, joinWaitlist, tablesHolding } from '../../support/waitlist.js';

const site = useSite();
const desk = useDesk(site);
beforeEach(() => emptyTheClub(site));

const addresses = (...names: string[]) => names.map((name) => `${name}@example.com`);
const listOf = (...names: string[]) => ['Email', ...addresses(...names)].join('\n');
const exported = async () => (await desk.get('/admin/waitlist.csv').expect(200)).text;

describe('a preview', () => {
  it('counts each kind of row, adds nobody, and leaves nothing when it is discarded', async () => {
    const known = await joinWaitlist(site);
    const path = await preview(
      desk,
      `Email,Status\nfresh@example.com,\nFRESH@example.com,\n${known.email},\nleft@example.com,unsubscribed\nnobody,`,
    );
    expect(await desk.props(path)).toMatchObject({
      counts: { added: 1, repeated: 1, known: 1, unsubscribed: 1, faulty: 1 },
    });
    expect(await tablesHolding(site, 'fresh@')).toEqual(['import_rows', 'imports']);
    expect(await site.sql('SELECT FROM do_not_mail')).toEqual([]);
    await desk.post(`${path}/discard`).expect(200);
    expect(await tablesHolding(site, 'fresh@')).toEqual([]);
    await desk.post(path, { start: true }).expect(409);
  });

  it('starts once, and only as it was shown', async () => {
    const path = await preview(desk, 'Email,Notes\na@example.com,Mara');
    await desk.post(path, { column2: 'name', start: true }).expect(200);
    await reaches(desk, path, 'draft');
    const clicks = await Promise.all([1, 2, 3].map(() => desk.post(path, { column2: 'name', start: true })));
    expect(clicks.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    await reaches(desk, path, 'done');
    expect(await theLine(site)).toMatchObject([{ name: 'Mara' }]);
    expect((await desk.get('/admin/activity')).text).toContain('Imported a list');
  });
});

it('new people join behind the line by their dates, get no mail, and the file is not kept', async () => {
  const first = await joinWaitlist(site);
  await site.mailSettled();
  const mails = await site.sql('SELECT id FROM outbox');
  await bring(
    desk,
    'Email,Joined,Notes\nundated@example.com,,\nlate@example.com,2020-05-01,Loves pie\nearly@example.com,2019-05-01,',
  );
  expect(await addressesInLine(site)).toEqual([first.email, ...addresses('early', 'late', 'undated')]);
  expect(await site.sql('SELECT id FROM outbox')).toEqual(mails);
  expect(await tablesHolding(site, 'late@')).toEqual(['people', 'subscribers']);
  expect(await site.sql('SELECT file, preview FROM imports')).toEqual([{ file: null, preview: null }]);
});

it('people get news only if the operator says where they agreed, which is recorded', async () => {
  await bring(desk, 'Email,Newsletter\nunasked@example.com,yes');
  await bring(
    desk,
    'Email,Newsletter\nyes@example.com,yes\nno@example.com,no\nboth@example.com,yes\nboth@example.com,no',
    'The June market',
  );
  expect((await theLine(site)).filter(({ news }) => news)).toMatchObject([{ email: 'yes@example.com' }]);
  expect(await site.sql('SELECT given, wording, source FROM consents')).toEqual([
    { given: true, wording: 'The June market', source: 'An import' },
  ]);
});

it('what people set themselves stays, and the same file twice changes nothing', async () => {
  const left = await joinWaitlist(site, { marketingConsent: true });
  await site.client().post(left.unsubscribe.path).expect(200);
  const keen = await joinWaitlist(site, { marketingConsent: true });
  const own = await theLine(site);
  const list = `Name,Email,Plan,Status\nOther,${left.email},monthly,\nOther,${keen.email},monthly,unsubscribed\nNew,new@example.com,monthly,`;
  await bring(desk, list, 'A form');
  expect(await theLine(site)).toEqual([own[0], own[1], expect.objectContaining({ name: 'New' })]);
  expect(await site.sql('SELECT FROM do_not_mail')).toEqual([]);

  const once = await exported();
  expect((await bring(desk, list, 'Another form')).counts.added).toBe(0);
  expect(await exported()).toBe(once);
});

it('someone who never confirmed gets a place, keeps what they typed, and stays after an undo', async () => {
  const ticked = await askToJoin(site, { name: 'Ticked', plan: 'semi-annual', marketingConsent: true });
  const unticked = await askToJoin(site, { name: 'Unticked' });
  await site.mailSettled();
  const list = `Name,Email,Plan\nOther,${unticked.email},monthly\nNew,new@example.com,monthly\nOther,${ticked.email},monthly`;
  expect(await desk.props(await preview(desk, list))).toMatchObject({ awaitingConsent: 2 });
  const { path, counts } = await bring(desk, list, 'A form');
  expect(counts).toMatchObject({ added: 3, known: 0 });
  expect(await theLine(site)).toMatchObject([
    { name: 'Unticked', status: 'confirmed', news: false },
    { name: 'New', news: true },
    { name: 'Ticked', status: 'confirmed', plan: 'semi-annual', news: true },
  ]);
  expect(await site.sql(`SELECT FROM consents WHERE given AND wording = 'A form'`)).toHaveLength(2);
  await desk.post(`${path}/undo`).expect(200);
  expect(await reaches(desk, path, 'undone')).toMatchObject({ removed: 1, spared: 2 });

  const { email } = await askToJoin(site, { marketingConsent: true });
  await desk.post('/admin/waitlist', { email }).expect(200);
  expect((await theLine(site)).at(-1)).toMatchObject({ email, status: 'confirmed', news: false });
});

it.each([
  ['a box that nobody ticked', 'Email,Send me the newsletter\na@example.com,'],
  ['a date of unsubscribing', 'Email,Unsubscribe date\na@example.com,2025-07-01'],
  ['a date of bouncing', 'Email,Bounce date\na@example.com,2025-07-01'],
  [
    'a mark far down the list',
    `Email,Opted out on\n${'b@example.com,\n'.repeat(600)}a@example.com,2025-07-01`,
  ],
])('%s is not taken for consent', async (_, list) => {
  await bring(desk, list, 'A form');
  expect((await theLine(site)).filter(({ email, news }) => news && email === 'a@example.com')).toEqual([]);
});

describe('the preview of a long list', () => {
  const long = `Email,Notes\n${Array.from({ length: 5200 }, (_, at) => `diner${at}@example.com,Mara\n`).join('')}`;

  it('is left to the worker, which begins again after a failure, and again for other columns', async () => {
    await site.sql(`
      CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''No room to read''; END';
      CREATE TRIGGER fail BEFORE INSERT ON import_rows FOR EACH ROW WHEN (NEW.line = 2500) EXECUTE FUNCTION fail()`);
    const path = await preview(desk, `${long}nobody`);
    await eventually(() => expect(site.logs.join()).toContain('No room to read'), 30_000);
    expect((await desk.get(path)).text).toContain('2,000 of 5,201 rows checked');
    await desk.post(path, { start: true }).expect(409);
    await site.sql('DROP FUNCTION fail CASCADE');
    expect((await reaches(desk, path, 'draft')).counts).toMatchObject({
      added: 5200,
      repeated: 0,
      faulty: 1,
    });

    await desk.post(path, { column2: 'name', start: true }).expect(200);
    await reaches(desk, path, 'draft');
    expect(await desk.props(path)).toHaveProperty('firstRows.0.name', 'Mara');
    expect(await theLine(site)).toEqual([]);
  });

  it('says why it cannot be made, and keeps none of the file', async () => {
    const path = await preview(desk, `${long}${long}"never closed`);
    await reaches(desk, path, 'refused');
    expect((await desk.get(path)).text).toContain('Line 10403 cannot be read');
    expect(await site.sql('SELECT file FROM imports')).toEqual([{ file: null }]);
    await desk.post(`${path}/discard`).expect(200);
  });
});

it('someone whom a list marked as unsubscribed can still join by themselves', async () => {
  await bring(desk, 'Email,Status\nback@example.com,unsubscribed');
  await joinWaitlist(site, { email: 'back@example.com' });
  expect(await site.sql('SELECT FROM do_not_mail WHERE lifted_at IS NULL')).toEqual([]);
});

it('faulty rows stop no others, and their download can be mended and brought again', async () => {
  const { path, counts } = await bring(
    desk,
    'Market list\nName,Email,ZIP,Joined\nGood,good@example.com,,\n=Mara,mara@example,97214,\n\nLee,lee@example.com,97214,someday',
  );
  expect(counts).toMatchObject({ added: 1, faulty: 2 });
  const { text } = await desk.get(`${path}/faults.csv`).expect(200);
  expect(text.split('\r\n').slice(1, 3)).toEqual([
    `"'=Mara","mara@example","97214","",4,"Email: “mara@example” is not an email address"`,
    `"Lee","lee@example.com","97214","someday",6,"Date joined: “someday” is not a date"`,
  ]);
  await bring(desk, text.replace('"mara@example"', 'mara@example.com').replace('"someday"', ''));
  expect(await theLine(site)).toMatchObject([{ name: 'Good' }, { name: '=Mara' }, { name: 'Lee' }]);
});

it('the waitlist’s export gives an empty club the same people, order, statuses and consent', async () => {
  const invited = await joinWaitlist(site, {
    name: '=1+1',
    zip: '02138',
    marketingConsent: true,
    source: '@home',
  });
  await desk.post(`${(await personOf(site, invited.email)).path}/invitation`).expect(200);
  const left = await joinWaitlist(site, {
    name: '-Zoë "Z", Jr.',
    email: '+tag@example.com',
    marketingConsent: true,
  });
  await site.client().post(left.unsubscribe.path).expect(200);
  await askToJoin(site, { marketingConsent: true });
  await bring(desk, 'Email,Joined\nold@example.com,2019-05-01', 'The June market');
  await joinWaitlist(site, { plan: 'semi-annual', name: 'Null' });
  await cashMember(site, desk, 1);
  await site.mailSettled();

  const before = await exported();
  expect((await theLine(site)).map(({ status }) => status).join()).toBe(
    'invited,confirmed,confirmed,confirmed,admitted,unconfirmed',
  );
  await emptyTheClub(site);
  expect((await bring(desk, before)).counts).toMatchObject({ added: 6, faulty: 0 });
  const withoutPlaces = (csv: string) => csv.replace(/^\d+,/gm, ',');
  expect(withoutPlaces(await exported())).toBe(withoutPlaces(before));
  expect(await theLine(site)).toContainEqual(
    expect.objectContaining({ name: '=1+1', source: '@home', news: true }),
  );
});

it('an import goes on after a restart, and adds each person once and in order', async () => {
  const names = Array.from({ length: 3500 }, (_, index) => `diner${index}`);
  const path = await preview(desk, listOf(...names));
  // The third batch fails, so the restart finds the import part done.
  await site.sql(`
    CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''The disk is full''; END';
    CREATE TRIGGER fail BEFORE INSERT ON subscribers FOR EACH ROW WHEN (NEW.email = 'diner2500@example.com') EXECUTE FUNCTION fail()`);
  await desk.post(path, { start: true }).expect(200);
  await eventually(() => expect(site.logs.join()).toContain('The disk is full'));
  await site.restart({}, { worker: false });
  await site.sql('DROP FUNCTION fail CASCADE');
  expect((await desk.get(path)).text).toContain('2,000 of 3,500 rows done');
  await site.restart();
  expect((await reaches(desk, path, 'done')).counts.added).toBe(3500);
  expect(await addressesInLine(site)).toEqual(addresses(...names));
});

describe('undoing', () => {
  it('removes those to whom nothing has happened since, however often it is pressed', async () => {
    const earlier = await joinWaitlist(site);
    const owner = await apply(site);
    await site.mailSettled();
    const list = `${listOf('quiet', 'invited', 'noted', 'asked', 'host')}\n${earlier.email}\n${owner.email}`;
    const { path } = await bring(desk, list, 'A form');
    await desk.post(`${(await personOf(site, 'invited@example.com')).path}/invitation`).expect(200);
    await desk
      .post(`${(await personOf(site, 'noted@example.com')).path}/notes`, { notes: 'Phoned' })
      .expect(200);
    await site.post('/waitlist', { name: 'Asked', email: 'asked@example.com' }).expect(200);
    const [host] = await site.sql<{ ref: string }>(
      `SELECT referral_code AS ref FROM subscribers WHERE email = 'host@example.com'`,
    );
    const guest = await joinWaitlist(site, { ...host });

    await desk.post(`${path}/undo`).expect(200);
    expect(await reaches(desk, path, 'undone')).toMatchObject({ removed: 2, spared: 4 });
    expect(await addressesInLine(site)).toEqual([
      earlier.email,
      ...addresses('invited', 'noted', 'asked', 'host'),
      guest.email,
    ]);
    expect(await tablesHolding(site, 'quiet@')).toEqual([]);
    await desk.get(owner.path).expect(200);
    await desk.post(`${path}/undo`).expect(200);
    expect(await reaches(desk, path, 'undone')).toMatchObject({ removed: 2, spared: 4 });
  });

  it('stops an import that has not finished', async () => {
    await site.restart({}, { worker: false });
    const path = await preview(desk, listOf('never'));
    await desk.post(path, { start: true }).expect(200);
    await desk.post(`${path}/undo`).expect(200);
    await site.restart();
    await reaches(desk, path, 'undone');
    expect(await tablesHolding(site, 'never@')).toEqual([]);
  });
});

it('an erasure reaches the rows that an import still holds', async () => {
  const { email } = await joinWaitlist(site);
  await site.mailSettled();
  await bring(desk, `Email,ZIP\nother@example.com,\n${email},nowhere`);
  await preview(desk, `Email\n${email}`);
  await desk.post(`${(await personOf(site, email)).path}/erasure`).expect(200);
  await eventually(async () => expect(await tablesHolding(site, email)).toEqual([]));
});

it('drafts, faulty rows and the undo each last for their time', async () => {
  const { path } = await bring(desk, 'Email\nkept@example.com\nfaulty@');
  await preview(desk, listOf('forgotten'));
  await site.sql(
    `UPDATE imports SET created_at = created_at - interval '31 days', started_at = started_at - interval '31 days'`,
  );
  await site.app.get(Pruning).run();
  expect([await tablesHolding(site, 'forgotten@'), await tablesHolding(site, 'faulty@')]).toEqual([[], []]);
  await desk.post(`${path}/undo`).expect(409);
  expect(await addressesInLine(site)).toEqual(addresses('kept'));
});

it('an operator adds one person by hand, under the same rules', async () => {
  const form = { name: 'Mara', email: ' Mara@Example.com ', zip: '97214', consent: 'In person' };
  const added = await desk.post('/admin/waitlist', form).expect(200);
  expect(added.body).toMatchObject({ location: (await personOf(site, 'mara@example.com')).path });
  await desk.post('/admin/waitlist', { ...form, name: 'Other' }).expect(409);
  await desk.post('/admin/waitlist', { email: 'plain@example.com' }).expect(200);
  await bring(desk, 'Email,Status\nleft@example.com,unsubscribed\ndead@example.com,bounced');
  for (const email of addresses('left', 'dead'))
    await desk.post('/admin/waitlist', { ...form, email }).expect(409);
  expect(await theLine(site)).toMatchObject([
    { name: 'Mara', news: true, status: 'confirmed', source: 'added by hand' },
    { email: 'plain@example.com', news: false },
  ]);
  expect(await site.sql('SELECT FROM outbox')).toEqual([]);
});
