import { describe, expect, it } from '@jest/globals';
import { openQuestions } from '../../../src/club/table-preview.js';
import { personOf } from '../../support/desk.js';
import { preview, theLine } from '../../support/imports.js';
import { linkIn } from '../../support/inbox.js';
import { membershipAt, waitingPerson } from '../../support/members.js';
import {
  exported,
  moveAt,
  moveIn,
  previewAt,
  previewMembers,
  stagedAt,
  useClubAt,
} from '../../support/moves.js';
import { addMember } from '../../support/shipments.js';
import { workbook } from '../../support/workbook.js';

const { site, desk } = useClubAt('2031-03-02T12:00');

const books = async () =>
  site.sql<{ figure: string; cents: number }>(
    'SELECT figure, sum(cents)::int AS cents FROM cashbook_lines GROUP BY figure ORDER BY figure',
  );
const opening = async () => (await books()).find(({ figure }) => figure === 'opening')?.cents ?? 0;

const stored = () =>
  site.sql(`SELECT to_jsonb(people) FROM people UNION ALL SELECT to_jsonb(memberships) FROM memberships
    UNION ALL SELECT to_jsonb(ledger) FROM ledger UNION ALL SELECT to_jsonb(moved_members) FROM moved_members
    UNION ALL SELECT to_jsonb(cashbook_lines) FROM cashbook_lines UNION ALL SELECT to_jsonb(outbox) FROM outbox ORDER BY 1`);

describe('a sheet of members', () => {
  const sheet = [
    'Our members, March',
    'Member;E-mail;Tier;Months left;Paid through;Member since;Last paid;Paused?;Stripe;Notes',
    'Ana Ruiz;Ana@a.example;Quarterly;2;;6/23/2028;$54.00;;cus_Ana1;Likes noodles',
    'Bo Li;bo@a.example;6 months;;June 20, 2031;Jan 2029;;no;cash;',
    'Cy Dunn;cy@a.example;Founders;1 month;;2027;20;yes;;',
    'Di Fox;di@a.example;monthly;0;;1/5/2030;25;;;',
    'Ed Gray;ed@a.example;monthly;;4/14/2031;;;;;',
    'Flo Hart;flo@a.example;monthly;;;;;;;',
    'Gus Ito;gus@a.example;monthly;a few;;;;;;',
    'Hal Jay;hal@a.example;monthly;;1/20/2031;;;yes;;',
    'Ana Ruiz;ana@a.example;Quarterly;2;;6/23/2028;$54.00;;cus_Ana1;Likes noodles',
    'Ivy Kim;ivy@a.example;monthly;1;;;;;;',
    'Ivy Kim;ivy@a.example;monthly;3;;;;;;',
  ].join('\n');
  const answers = { 'column3:founders': 'monthly' };

  it('asks what an unknown plan means, and writes nothing before the operator agrees', async () => {
    const before = await stored();
    const path = await previewMembers(desk, sheet);
    expect(openQuestions((await previewAt(desk, path)).table).map(({ name }) => name)).toEqual([
      'column3:founders',
    ]);
    await desk.post(`${path}/move`, { start: true }).expect(422);

    // Answers that the preview has not shown yet make a new one, and start nothing.
    await desk.post(`${path}/move`, { ...answers, start: true }).expect(200);
    expect(await previewAt(desk, path)).toMatchObject({
      firstMonth: '2031-03',
      counts: { added: 4, former: 1, repeated: 1, faulty: 5 },
      faults: [
        { line: 8, reason: 'Months left is missing' },
        { line: 9, reason: 'Months left: “a few” is not a whole number from 0 to 120' },
        { line: 10, reason: expect.stringContaining('They are paused') },
        { line: 12, reason: expect.stringContaining('Line 13 has the same address') },
        { line: 13, reason: expect.stringContaining('Line 12 has the same address') },
      ],
      rehearsal: [
        { month: '2031-03', package: 3, cards: 9, renews: 0, 'runs-out': 1 },
        { month: '2031-04', package: 2, cards: 6, renews: 0, 'runs-out': 1 },
        { month: '2031-05', package: 1, cards: 3, renews: 0, 'runs-out': 0 },
      ],
    });
    expect(await stagedAt(desk, path, 'runs-out 2031-04')).toMatchObject([{ email: 'ana@a.example' }]);
    expect(await stored()).toEqual(before);
  });

  it('moves them in with their dates, as an opening balance, and mails nobody', async () => {
    await moveIn(desk, sheet, answers);
    expect(await exported(desk)).toMatchObject({
      'ana@a.example': {
        ...{ Name: 'Ana Ruiz', Plan: 'Quarterly Discovery', 'Months left': '2', 'Amount last paid': '54.00' },
        ...{
          'Member since': '2028-06-23 00:00:00',
          'Stripe customer id': 'cus_Ana1',
          Notes: 'Likes noodles',
        },
      },
      'bo@a.example': {
        Plan: 'Semi-Annual Discovery',
        'Months left': '4',
        'Member since': '2029-01-01 00:00:00',
      },
      'cy@a.example': { Plan: 'Monthly Discovery', 'Months left': '1', Paused: 'yes' },
      'ed@a.example': { 'Months left': '1' },
    });
    const former = await membershipAt(desk, await personOf(site, 'di@a.example'));
    expect(former.summary).toMatchObject({ standing: 'ended', since: 'January 5, 2030' });
    // Two thirds of $54, four sixths of the plan's $90, $20, and the plan's $25.
    expect(await books()).toEqual([{ figure: 'opening', cents: 3600 + 6000 + 2000 + 2500 }]);
    expect(await site.sql('SELECT kind FROM outbox')).toEqual([]);
  });

  it('changes nothing the second time, not even what was done here since', async () => {
    await desk.post(`${(await personOf(site, 'bo@a.example')).path}/pause`).expect(200);
    await site.mailSettled();
    const before = await stored();
    expect((await moveIn(desk, sheet, answers)).counts).toMatchObject({ added: 0, changed: 0, same: 5 });
    expect(await stored()).toEqual(before);
  });

  it('shows what a corrected file would change, changes only that, and can be put back', async () => {
    const [before, worth] = [await exported(desk), await opening()];
    const corrected = sheet.replaceAll('Quarterly;2', 'Quarterly;3').replaceAll('noodles', 'tacos');
    expect(await stagedAt(desk, await previewMembers(desk, corrected, answers), 'changed')).toEqual([
      expect.objectContaining({ changes: { monthsLeft: [2, 3], notes: ['Likes noodles', 'Likes tacos'] } }),
    ]);
    const { path } = await moveIn(desk, corrected, answers);
    const ana = { ...before['ana@a.example'], 'Months left': '3', Notes: 'Likes tacos' };
    expect(await exported(desk)).toEqual({ ...before, 'ana@a.example': ana });
    expect(await opening()).toBe(worth + 1800);

    await desk.post(`${path}/undo`).expect(200);
    expect([await exported(desk), await opening()]).toEqual([before, worth]);
  });
});

it('reads a workbook by what its cells store, so 2.5 months shown as 3 are faulty', async () => {
  const rows = [
    ['Email', 'Months left', 'Amount paid', 'Plan'],
    ['ana@w.example', { number: '3' }, { number: '56.5', format: '0' }, { number: '3' }],
    ['bo@w.example', { number: '2.5', format: '0' }],
  ];
  const path = await previewMembers(desk, workbook({ Members: rows }));
  expect(await previewAt(desk, path)).toMatchObject({ opening: { cents: 5650 }, faults: [{ line: 3 }] });
});

it('takes nothing away for a column that a later sheet lacks, and joins two columns of notes', async () => {
  await moveIn(
    desk,
    'Email,Plan,Months left,Paused,Notes,Remarks\nana@f.example,monthly,2,yes,Vegan,Pays late',
  );
  await moveIn(desk, 'Email,Months left\nana@f.example,3');
  expect((await exported(desk))['ana@f.example']).toMatchObject({
    ...{ 'Months left': '3', Plan: 'Monthly Discovery', Paused: 'yes', Notes: 'Vegan\nPays late' },
  });
});

it('loses no member unnoticed to a stray quotation mark in the notes', async () => {
  const sheet = 'Email,Months left,Notes\nana@q.example,2,"Tall\nbo@q.example,1,5 foot 2"\ncy@q.example,1,';
  const { faults } = await previewAt(desk, await previewMembers(desk, sheet));
  expect(faults).toEqual([{ line: 2, reason: expect.stringContaining('stray quotation mark') }]);
});

it('finds a column of plans by its cells, or asks, and never leaves it out unasked', async () => {
  const asked = async (...plans: string[]) => {
    const rows = plans.map((plan, at) => `diner${at}@p.example,1,${plan}`);
    const path = await previewMembers(desk, ['Email,Months left,Membership', ...rows].join('\n'));
    return openQuestions((await previewAt(desk, path)).table).map(({ name }) => name);
  };
  expect(await asked('Quarterly', 'Founders', 'monthly')).toEqual(['column3:founders']);
  expect(await asked('Gold', 'Silver')).toEqual(['column3']);
});

it('asks for a column of months where it finds none', async () => {
  const { table } = await previewAt(desk, await previewMembers(desk, 'Email,Name\nana@n.example,Ana'));
  expect(table.problems).toEqual(['One column must be “Months left” or “Paid through”.']);
});

it('takes months that are corrected in the preview, but not from a tab that has not seen them', async () => {
  const path = await previewMembers(desk, 'Email,Months left\nana@c.example,2');
  const { seen } = await previewAt(desk, path);
  await desk.post(`${path}/months`, { email: 'nobody@c.example', months: '1' }).expect(422);
  await desk.post(`${path}/months`, { email: 'ana@c.example', months: '' }).expect(422);
  await desk.post(`${path}/months`, { email: 'ana@c.example', months: '5' }).expect(200);
  await desk.post(`${path}/move`, { start: true, seen }).expect(409);
  await desk.post(`${path}/move`, { start: true }).expect(200);
  await desk.post(`${path}/move`, { start: true }).expect(409);
  expect((await exported(desk))['ana@c.example']).toMatchObject({ 'Months left': '5' });
});

it('keeps a correction when the same file comes again, until the file gives other months', async () => {
  const path = await previewMembers(desk, 'Email,Months left\nana@r.example,2');
  await desk.post(`${path}/months`, { email: 'ana@r.example', months: '5' }).expect(200);
  await desk.post(`${path}/move`, { start: true }).expect(200);
  expect((await moveIn(desk, 'Email,Months left\nana@r.example,2')).counts).toMatchObject({ same: 1 });
  await moveIn(desk, 'Email,Months left\nana@r.example,3');
  expect((await exported(desk))['ana@r.example']).toMatchObject({ 'Months left': '3' });
});

it('reads full-width figures, and names an amount or a date that it cannot take', async () => {
  const sheet = [
    'Email,Plan,Months left,Paid through,Amount paid',
    'ana@z.example,３ months,２,,＄５４．３０',
    'bo@z.example,monthly,120,,999999',
    'cy@z.example,monthly,,Jun-31,25',
    'di@z.example,monthly,2,,Free',
  ].join('\n');
  expect(await previewAt(desk, await previewMembers(desk, sheet))).toMatchObject({
    opening: { cents: 3620 },
    faults: [
      { line: 3, reason: 'Amount last paid is over $10,000' },
      { line: 4, reason: 'Paid through: “Jun-31” is not a date with its year in full' },
    ],
  });
});

it('leaves alone someone who joined here, also between the preview and the move', async () => {
  const path = await previewMembers(desk, 'Email,Months left\nana@k.example,6');
  await addMember(site, 1, 'ana@k.example');
  await desk.post(`${path}/move`, { start: true }).expect(200);
  expect(await stagedAt(desk, path)).toMatchObject([{ outcome: 'kept', saidMonths: 6 }]);
  await desk.post(`${path}/months`, { email: 'ana@k.example', months: '5' }).expect(422);
  await desk.post(`${path}/move`, { start: true }).expect(200);
  expect((await exported(desk))['ana@k.example']).toMatchObject({ 'Months left': '1' });
});

it('knows a member by their Stripe id, or by an address that they have since left', async () => {
  await moveIn(desk, 'Email,Months left,Stripe\nana@m.example,2,cus_M1\nbo@m.example,2,');
  await desk
    .post(`${(await personOf(site, 'bo@m.example')).path}/address`, { email: 'bo@new.example' })
    .expect(200);
  const path = await previewMembers(
    desk,
    'Email,Months left,Stripe\nana@work.example,2,cus_M1\nbo@m.example,2,',
  );
  expect(await stagedAt(desk, path)).toMatchObject([
    { outcome: 'same', knownAs: 'ana@m.example' },
    { outcome: 'same', knownAs: 'bo@new.example' },
  ]);
});

it('keeps out someone who was erased, and keeps nothing of their row', async () => {
  const sheet = 'Email,Name,Months left\nana@e.example,Ana Erased,2';
  await moveIn(desk, sheet);
  const draft = await previewMembers(desk, sheet);
  await desk.post(`${(await personOf(site, 'ana@e.example')).path}/erasure`).expect(200);
  await desk.get(draft).expect(404);
  expect(await site.sql(`SELECT FROM moved_members WHERE sources::text LIKE '%Erased%'`)).toEqual([]);
  expect((await moveIn(desk, sheet)).counts).toMatchObject({ added: 0, erased: 1 });
});

it('gives news only to those who agreed, once the operator says where', async () => {
  await moveIn(
    desk,
    'Email,Months left,Newsletter\nana@y.example,1,yes\nbo@y.example,1,no\ncy@y.example,1,',
    {},
    'Order form',
  );
  expect((await theLine(site)).filter(({ email }) => email.endsWith('y.example'))).toMatchObject([
    { email: 'ana@y.example', news: true, status: 'admitted' },
  ]);
  await moveIn(desk, 'Email,Months left,Newsletter\nana@y.example,1,no');
  expect((await exported(desk))['ana@y.example']).toMatchObject({ 'Agreed to news': 'no' });
});

describe('undoing a move', () => {
  it('removes those whom it brought, and gives the others their place in line again', async () => {
    const waiting = await waitingPerson(site);
    const people = () => site.sql('SELECT email, name, notes FROM people ORDER BY email');
    const before = [await people(), await theLine(site), await exported(desk), await opening()];
    const sheet = `Email,Plan,Months left,Consent,Notes\n${waiting.email},monthly,2,,Old friend\nana@u.example,monthly,1,yes,Hi`;
    const { path } = await moveIn(desk, sheet, {}, 'Order form');
    expect((await theLine(site)).find(({ email }) => email === waiting.email)?.status).toBe('admitted');

    await desk.post(`${path}/undo`).expect(200);
    expect([await people(), await theLine(site), await exported(desk), await opening()]).toEqual(before);
    await desk.post(`${path}/undo`).expect(409);
    expect((await moveIn(desk, sheet)).counts.added).toBe(2);
    expect((await exported(desk))[waiting.email]).toMatchObject({ 'Months left': '2' });
  });

  it('waits for a later import to be undone, and is over once a payment has followed', async () => {
    const first = await moveIn(desk, 'Email,Months left\nana@p.example,1\nbo@p.example,1');
    const second = await moveIn(desk, 'Email,Months left\nana@p.example,2');
    await desk.post(`${first.path}/undo`).expect(409);
    await desk.post(`${second.path}/undo`).expect(200);
    expect((await moveAt(desk, first.path)).obstacle).toBeUndefined();

    await addMember(site, 3, 'bo@p.example');
    await desk.post(`${first.path}/undo`).expect(409);
    expect((await moveIn(desk, 'Email,Months left\nbo@p.example,9')).counts.kept).toBe(1);
    expect(await exported(desk)).toMatchObject({
      'ana@p.example': { 'Months left': '1' },
      'bo@p.example': { 'Months left': '4' },
    });
  });
});

it('the preview of a list of people offers to move its members in', async () => {
  const path = await preview(desk, 'Email,Months left\nana@o.example,2');
  expect((await desk.get(path)).text).toContain('Move them in as members');
  const { location } = (await desk.post(`${path}/as-members`).expect(200)).body as { location: string };
  expect((await previewAt(desk, location)).counts.added).toBe(1);
  await desk.get(path).expect(404);
  await desk.post(location, { start: true }).expect(409);
});

it('the letter goes once to each member who was moved in, and to no former one', async () => {
  await moveIn(desk, 'Email,Name,Months left\nana@l.example,Ana,2\nbo@l.example,Bo,0');
  await desk.post('/admin/imports/members/letter').expect(200);
  await desk.post('/admin/imports/members/letter').expect(409);
  await site.mailSettled();
  expect(site.inbox.all('ana@l.example')).toMatchObject([
    {
      subject: expect.stringMatching(/cards will now come from/),
      text: expect.stringContaining('April 15, 2031'),
    },
  ]);
  expect(site.inbox.all('bo@l.example')).toEqual([]);
});

it('a move that is undone and made again sends no second letter, and the first one’s link works', async () => {
  const sheet = 'Email,Months left\nagain@l.example,2';
  const { path } = await moveIn(desk, sheet);
  await desk.post('/admin/imports/members/letter').expect(200);
  const link = linkIn(await site.inbox.next('again@l.example'), '/membership');
  await site.mailSettled();
  await desk.post(`${path}/undo`).expect(200);
  await moveIn(desk, sheet);
  await desk.post('/admin/imports/members/letter').expect(409);
  await site.client().get(link.path).expect(200);
});

it('an undo stops a letter that has yet to leave', async () => {
  const { email } = await waitingPerson(site);
  await site.mailSettled();
  const had = site.inbox.all(email).length;
  await site.restart({}, { worker: false });
  const { path } = await moveIn(desk, `Email,Months left\n${email},2`);
  await desk.post('/admin/imports/members/letter').expect(200);
  await desk.post(`${path}/undo`).expect(200);
  await site.restart();
  await site.mailSettled();
  expect(site.inbox.all(email)).toHaveLength(had);
});
