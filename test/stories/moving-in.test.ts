import { describe, expect, it } from '@jest/globals';
import type { PageProps } from '../../views/pages/index.js';
import { cashMember } from '../support/members.js';
import {
  exported,
  memberExport,
  moveAt,
  moveIn,
  previewMembers,
  stagedAt,
  useClubAt,
} from '../support/moves.js';
import { pick, sendNow, stockedPartners, thisShipment } from '../support/shipments.js';

type Club = ReturnType<typeof useClubAt>;

/** Sends the month's shipment from one partner with so many cards, and gives who got a package. */
async function ship({ site, desk }: Club, stock = 10) {
  await pick(desk, thisShipment(site), await stockedPartners(site, stock));
  await sendNow(site, desk);
  const rows = await site.sql<{ email: string }>(
    'SELECT email FROM packages JOIN people ON people.id = person_id WHERE month = $1 ORDER BY email',
    [thisShipment(site).slice(-7)],
  );
  return rows.map(({ email }) => email);
}

describe('a club that serves from April, and moves in during March', () => {
  const club = useClubAt('2031-03-02T12:00');
  const { site, desk, goTo } = club;
  const sheet = [
    'Email,Months left,Paid through,Member since,Paused,Paused until,Months skipped',
    'ana@example.com,1,,2029-01-01,,,',
    'bo@example.com,,2031-05-31,2028-01-01,,,',
    'cy@example.com,2,,2030-01-01,yes,,',
    'di@example.com,4,,2027-01-01,yes,2031-05-01,',
    'ed@example.com,2,,2030-06-01,,,May 2031',
  ].join('\n');
  const april = { firstMonth: '2031-04' };
  const expected = {
    '2031-04': ['ana@example.com', 'bo@example.com', 'ed@example.com'],
    '2031-05': ['bo@example.com', 'di@example.com'],
    '2031-06': ['di@example.com', 'ed@example.com'],
  };
  let move: string;

  it('is rehearsed with its pauses and skips', async () => {
    const path = await previewMembers(desk, sheet, april);
    for (const [month, emails] of Object.entries(expected))
      expect((await stagedAt(desk, path, `package ${month}`)).map(({ email }) => email)).toEqual(emails);
    move = (await moveIn(desk, sheet, april)).path;
  });

  it('is asked for no earlier shipment', async () => {
    for (const time of ['2031-03-02T13:00', '2031-03-15T09:00']) {
      goTo(time);
      await desk.signInAgain();
      const { readiness } = await desk.props<PageProps<'admin/overview/overview'>>('/admin');
      expect(readiness.summary).toMatch(/on April 15.*3 members/);
      expect((await desk.get('/admin')).text).not.toContain('/admin/shipments/2031-03');
      const { shipments } = await desk.props<PageProps<'admin/shipments/shipments'>>('/admin/shipments');
      expect(shipments.map(({ id }) => id)).toEqual(['2031-06', '2031-05', '2031-04']);
    }
    expect(await ship(club)).toEqual([]);
    expect(await site.sql('SELECT kind FROM outbox')).toEqual([]);
  });

  it('sends each shipment as the rehearsal said, and the same file then changes nothing', async () => {
    for (const [month, emails] of Object.entries(expected)) {
      goTo(`${month}-15T09:00`);
      await desk.signInAgain();
      expect(await ship(club)).toEqual(emails);
    }
    const before = await memberExport(desk);
    expect((await moveIn(desk, sheet)).counts).toMatchObject({ added: 0, changed: 0 });
    expect(await memberExport(desk)).toBe(before);
    expect((await moveAt(desk, move)).obstacle).toMatch(/has followed for 4 members/);
    const { list } = await desk.props('/admin/memberships?standing=to-ask');
    expect(list.rows).toContainEqual(expect.objectContaining({ email: 'ed@example.com' }));
  });
});

describe('a club whose old system has a shipment still to send', () => {
  const { site, desk } = useClubAt('2031-03-02T12:00');

  it('says so in its letter', async () => {
    await moveIn(desk, 'Email,Months left\nana@example.com,1', { firstMonth: '2031-04' });
    await desk.post('/admin/imports/members/letter').expect(200);
    await site.mailSettled();
    expect(site.inbox.all('ana@example.com')[0]?.text).toMatch(
      /From April on,.*Until then they come as before/s,
    );
  });
});

describe('a club that takes over a month whose 15th has gone', () => {
  const club = useClubAt('2031-03-20T12:00');

  it('owes its packages at once, to the longest-standing first', async () => {
    const sheet =
      'Email,Months left,Member since\nnew@example.com,1,2031-01-01\nold@example.com,1,2026-01-01';
    const { rehearsal } = await moveIn(club.desk, sheet, { firstMonth: '2031-03' });
    expect(rehearsal.map((month) => month.package)).toEqual([2, 0, 0]);
    expect(await ship(club, 1)).toEqual(['old@example.com']);
  });
});

describe('the export of members', () => {
  const [from, to] = [useClubAt('2031-03-02T12:00'), useClubAt('2031-03-02T12:00')];

  it('is the same file after an import into an empty club', async () => {
    const { site, desk } = from;
    const sheet = [
      'Email,Name,Plan,Months left,Member since,Amount paid,Status,Paused until,First month,Stripe,Consent,Notes,Months skipped',
      'ana@example.com,"Ruiz, Ana",quarterly,3,2028-11-05 01:30,54.50,active,,,cus_A cus_B,yes,"=1+1\n""Two"" <lines>",2031-04; 5/2031',
      'bo@example.com,李波,monthly,2,,,paused,2031-06-01,,,unsubscribed,',
      'cy@example.com,-Cy,,,2027-02-03,,expired,,,,bounced,',
      'di@example.com,,semi-annual,6,2030-01-01,0,,,July 2031,,no,',
    ].join('\n');
    await moveIn(desk, sheet, {}, 'The old order form');
    const joined = await cashMember(site, desk);
    await ship(from);

    expect(await exported(desk)).toMatchObject({
      'ana@example.com': {
        ...{ 'Months left': '2', 'First month': 'April 2031', 'Months skipped': 'April 2031, May 2031' },
        ...{
          'Agreed to news': 'yes',
          'Consent wording': 'The old order form',
          'Stripe customer id': 'cus_A cus_B',
        },
        Notes: `'=1+1\n"Two" <lines>`,
      },
      'bo@example.com': {
        Name: '李波',
        Paused: 'yes',
        'Paused until': '2031-06-01',
        'Do not mail': 'unsubscribed',
      },
      'cy@example.com': { 'Months left': '0', 'Do not mail': 'bounced' },
      'di@example.com': { 'First month': 'July 2031', 'Amount last paid': '0.00' },
      [joined.email]: { 'Months left': '2' },
    });
    const file = await memberExport(desk);
    expect((await moveIn(to.desk, file)).counts).toMatchObject({ added: 4, former: 1, faulty: 0 });
    expect(await memberExport(to.desk)).toBe(file);

    expect((await moveIn(desk, file)).counts).toMatchObject({ added: 0, former: 0, changed: 0, faulty: 0 });
    expect(await memberExport(desk)).toBe(file);
  });
});
