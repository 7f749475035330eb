import { beforeEach, describe, expect, it } from '@jest/globals';
import { useDesk } from '../../support/desk.js';
import {
  addressesInLine,
  bring,
  emptyTheClub,
  preview,
  questionsAt,
  reaches,
  sample,
  theLine,
  upload,
} from '../../support/imports.js';
import { useSite } from '../../support/site.js';
import { workbook } from '../../support/workbook.js';

const site = useSite();
const desk = useDesk(site);
beforeEach(() => emptyTheClub(site));

const listed = () => site.sql<{ reason: string }>('SELECT reason FROM do_not_mail ORDER BY reason');

describe('exports that need no editing', () => {
  it.each([
    ['subscribed', 'unsubscribed', 'cleaned'],
    ['cleaned', 'unsubscribed', 'subscribed'],
  ])('Mailchimp’s three files, as %s, %s, %s', async (...names) => {
    for (const name of names) await bring(desk, sample(`mailchimp-${name}`), 'Our Mailchimp form');
    expect((await theLine(site)).slice(0, 2)).toMatchObject([
      { email: 'jose@example.com', name: 'José García', news: true },
      { email: 'mara@example.com', name: "Mara D'Arcy", news: true },
    ]);
    expect(await listed()).toEqual([{ reason: 'bounce' }, { reason: 'unsubscribed' }]);

    const letter = `/admin/letters/${crypto.randomUUID()}`;
    await desk
      .post(letter, { audience: 'news', subject: `News after ${names[0]}`, body: 'Pie.' })
      .expect(200);
    await desk.post(`${letter}/dispatch`).expect(200);
    await site.inbox.next('mara@example.com', new RegExp(`News after ${names[0]}`));
    await site.post('/logo-email', { email: 'dead@example.com' }).expect(200);
    await site.mailSettled();
    expect(await site.sql(`SELECT recipient FROM outbox WHERE state = 'sent' ORDER BY 1`)).toEqual([
      { recipient: 'jose@example.com' },
      { recipient: 'mara@example.com' },
    ]);
  });

  it('nobody in Mailchimp’s unsubscribed file joins, even with no date there', async () => {
    const path = await preview(desk, 'Email Address,UNSUB_TIME\na@example.com,2025-07-01\nb@example.com,');
    expect(await questionsAt(desk, path)).toEqual(['column2:']);
  });

  it('Substack’s, whose plans are not ours', async () => {
    expect((await bring(desk, sample('substack'))).counts).toMatchObject({ added: 2, unsubscribed: 1 });
    expect(await theLine(site)).toMatchObject([
      { email: 'patron@example.com', plan: 'quarterly', joined: new Date('2025-01-15T17:30:00Z') },
      { email: 'reader@example.com', source: 'import' },
    ]);
  });

  it('Ghost’s', async () => {
    expect((await bring(desk, sample('ghost'))).counts).toMatchObject({ added: 2, unsubscribed: 1 });
    expect(await theLine(site)).toMatchObject([{ name: 'Owen Pike' }, { name: 'Nguyễn Thúy' }]);
  });

  it('a Google Form’s, with whole questions for headings', async () => {
    await bring(desk, sample('google-forms'), 'The form');
    expect(await theLine(site)).toMatchObject([
      {
        email: "o'neil@example.com",
        name: 'Sam "Pie" O\'Neil',
        zip: '02138',
        plan: 'semi-annual',
        news: false,
      },
      { email: 'ana+pdx@example.com', zip: '97202-1234', plan: 'quarterly', news: true, source: 'Instagram' },
      {
        email: 'zoe@example.com',
        name: 'Zoë Müller',
        plan: 'monthly',
        joined: new Date('2025-12-25T22:03:11.000Z'),
      },
    ]);
  });

  it('the table of the site that this one replaces, with its applications', async () => {
    expect((await bring(desk, sample('old-site'), 'The old site')).counts).toMatchObject({
      added: 2,
      applications: 1,
    });
    expect(await theLine(site)).toMatchObject([
      { email: 'early@example.com', plan: 'semi-annual', news: true },
      { email: 'owner@example.com', plan: 'monthly', news: false },
    ]);
    expect(
      await site.sql(
        `SELECT status, zip, preferred_plan, marketing_consent, metadata FROM subscribers WHERE kind = 'application'`,
      ),
    ).toEqual([
      {
        status: 'waiting',
        zip: '1200 SE Ex',
        preferred_plan: 'RESTAURANT: Phở Café',
        marketing_consent: true,
        metadata: {
          restaurant_name: 'Phở Café',
          phone: '(503) 555-0142',
          website: 'https://pho.example',
          full_address: '1200 SE Example St, Portland, OR 97214',
          about: 'Noodles, made by hand.\nSix stools.',
        },
      },
    ]);
    expect((await desk.props('/admin/people?q=pho+cafe')).list.rows).toMatchObject([
      { email: 'owner@example.com' },
    ]);
    expect((await bring(desk, sample('old-site'))).counts).toMatchObject({
      added: 0,
      applications: 0,
      known: 3,
    });
  });
});

describe('one list, saved in many ways', () => {
  const rows = ['José García,jose@example.com,97214,12/25/2025', 'Mara Lind,mara@example.com,2138,1/2/2025'];
  const csv = ['Name,E-mail,ZIP,Joined', ...rows].join('\n');
  const expected = [
    { name: 'Mara Lind', email: 'mara@example.com', zip: '02138' },
    { name: 'José García', email: 'jose@example.com', zip: '97214' },
  ];

  it.each<[string, Buffer | string]>([
    [
      'semicolons, a title and empty rows',
      `June market;;;\r\n\r\n${csv.replaceAll(',', ';').replaceAll('\n', '\r\n;;;\r\n')}`,
    ],
    ['no headings', rows.join('\n')],
    ['UTF-16 with tabs', Buffer.from(`\uFEFF${csv.replaceAll(',', '\t')}`, 'utf16le')],
    ['Windows-1252', Buffer.from(csv, 'latin1')],
    ['full-width digits', csv.replace('97214', '９７２１４').replace('12/25', '１２/２５')],
    ['the day first', csv.replace('12/25', '25/12').replace('1/2/', '2/1/')],
    [
      'a workbook',
      workbook({
        List: [
          ['Name', 'Email', 'ZIP', 'Joined'],
          ['José García', 'jose@example.com', { number: '97214' }, { date: 46016 }],
          ['Mara Lind', 'mara@example.com', { number: '2138' }, { date: 45659 }],
        ],
      }),
    ],
  ])('%s', async (_, list) => {
    await bring(desk, list);
    expect(await theLine(site)).toMatchObject(expected);
    expect(await theLine(site)).toMatchObject([{ joined: new Date('2025-01-02T08:00:00Z') }, {}]);
  });

  it.each(['Ana Ruiz,ana.example.com,', 'Ana Ruiz,ana@,', 'Ana Ruiz,,97202'])(
    'no headings, and the faulty first row %s',
    async (first) => {
      expect((await bring(desk, [first, ...rows].join('\n'))).counts).toMatchObject({ added: 2, faulty: 1 });
      expect(await theLine(site)).toMatchObject(expected);
    },
  );

  it('pasted cells', async () => {
    const pasted = await desk.post('/admin/imports', { cells: csv.replaceAll(',', '\t') }).expect(200);
    const { location } = pasted.body as { location: string };
    await desk.post(location, { start: true }).expect(200);
    await reaches(desk, location, 'done');
    expect(await theLine(site)).toMatchObject(expected);
  });

  it('addresses alone, of which none is lost unnoticed when several share a line', async () => {
    const { counts } = await bring(desk, 'a@example.com, b@example.com\nc@example.com\nDee <d@example.com>');
    expect(counts).toMatchObject({ added: 2, faulty: 1 });
    expect(await addressesInLine(site)).toEqual(['c@example.com', 'd@example.com']);
  });

  it('a name that an earlier tool had damaged stops nothing', async () => {
    await bring(desk, csv.replace('é', '\uFFFD'));
    expect(await addressesInLine(site)).toHaveLength(2);
  });

  it('a year of two digits is not in the far future', async () => {
    await bring(desk, 'Email,Joined\na@example.com,1/22/05\nb@example.com,1/22/99');
    expect(await addressesInLine(site)).toEqual(['b@example.com', 'a@example.com']);
  });

  it('dates that could be either way are asked about', async () => {
    const path = await preview(desk, 'Email,Joined\na@example.com,02/01/2025\nb@example.com,01/03/2025');
    expect(await questionsAt(desk, path)).toEqual(['dateOrder']);
    await desk.post(path, { dateOrder: 'day-first' }).expect(200);
    await desk.post(path, { dateOrder: 'day-first', start: true }).expect(200);
    await reaches(desk, path, 'done');
    expect(await addressesInLine(site)).toEqual(['a@example.com', 'b@example.com']);
  });
});

it.each<[string, () => Buffer | string, number, RegExp]>([
  ['a PDF', () => '%PDF-1.7 a@example.com', 422, /This is a PDF/],
  ['an old workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 422, /old \.xls/],
  ['a list of names', () => 'Name,ZIP\nMara,97214', 422, /no email addresses/],
  ['headings alone', () => 'Name,Email', 422, /no email addresses/],
  ['500,001 rows', () => `Email\n${'a@b.co\n'.repeat(500_001)}`, 422, /over 500,000 rows/],
  ['over 50 MB', () => Buffer.alloc(50 * 1024 * 1024 + 1, 'a'), 413, /50 MB/],
  [
    'a workbook that unpacks to over 50 MB',
    () => workbook({ List: [['a@example.com']] }, { 'xl/sharedStrings.xml': ' '.repeat(51 * 1024 * 1024) }),
    422,
    /50 MB once it is unpacked/,
  ],
])('%s is refused, saying why, and nothing is kept', async (_, list, status, reason) => {
  const { text } = await upload(desk, list()).expect(status);
  expect(text).toMatch(reason);
  expect(await site.sql('SELECT FROM imports')).toEqual([]);
});
