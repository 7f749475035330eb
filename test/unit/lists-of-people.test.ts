import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import '../support/fuzz.js';
import { csvOf, readList } from '../support/read-list.js';
import { workbook, type Cell } from '../support/workbook.js';

const listWith = (heading: string, values: string[]) =>
  csvOf([
    ['Email', 'Name', heading],
    ...values.map((value, at) => [`p${at}@example.com`, 'Mara Lind', value]),
  ]);

describe('a column about consent', () => {
  it.each([
    ['Email Subscription Status', ['subscribed', 'unsubscribed'], ['news', 'unsubscribed']],
    ['Status', ['Active', 'blocklisted', 'hard_bounced'], ['news', 'unsubscribed', 'bounced']],
    ['State', ['active', 'complained'], ['news', 'unsubscribed']],
    ['subscribed_to_emails', ['true', '', 'false'], ['news', 'news', 'unsubscribed']],
    ['EMAIL_BLACKLISTED', ['No', 'Yes'], ['news', 'unsubscribed']],
    [
      'Email Marketing Consent',
      ['SUBSCRIBED', 'NEVER_SUBSCRIBED', 'UNSUBSCRIBED'],
      ['news', 'no news', 'unsubscribed'],
    ],
    ['unsubscribedAt', ['', 'Mar 4, 2025', '2025-03-05'], ['news', 'unsubscribed', 'unsubscribed']],
    ['Status', ['canceled', 'past_due', 'trialing'], ['news', 'news', 'news']],
    ['Remarks', ['ok', ''], ['news', 'news']],
    ['State', ['OR', 'WA'], ['news', 'news']],
    ['Accepts SMS Marketing', ['no', 'yes'], ['news', 'news']],
  ])('%s of %j is understood', async (heading, values, expected) => {
    const { settled, good } = await readList(listWith(heading, values));
    expect(settled).toBe(true);
    expect(
      good.map(({ listed }) =>
        listed.standing !== 'confirmed' ? listed.standing : listed.agreed ? 'news' : 'no news',
      ),
    ).toEqual(expected);
  });

  it.each([
    ['Status', ['0', '1'], ['column3:0', 'column3:1']],
    ['Status', ['active', 'canceled'], ['column3:canceled']],
    ['Status', ['subscribed', ''], ['column3:']],
    ['Subscribed', ['x', ''], ['column3:']],
    ['Newsletter', ['yes', 'Declined in 2024'], ['column3:declined in 2024']],
    ['Marketing consent', ['I would like to be removed'], ['column3:i would like to be removed']],
    ['No marketing', ['yes', 'no'], ['column3']],
    ['Abonné', ['1', '0'], ['column3']],
    ['GDPR', ['granted', 'withdrawn'], ['column3']],
    ['Notes', [...Array.from({ length: 600 }, (_, at) => `Note ${at}`), 'Do not email'], ['column3']],
  ])('%s is asked about', async (heading, values, questions) => {
    expect(await readList(listWith(heading, values))).toMatchObject({ settled: false, questions });
  });

  it('can be missing from a file whose name says that all have left', async () => {
    const list = 'Email\na@example.com';
    expect((await readList(list, {}, 'unsubscribes-2026.csv')).questions).toEqual(['everyone']);
    expect((await readList(list, { everyone: 'unsubscribed' })).good).toMatchObject([
      { listed: { standing: 'unsubscribed' } },
    ]);
  });
});

it.each([
  ['Estado', ['Suscrito', 'Dado de baja', 'Suscrito', 'Suscrito']],
  ['Email preference', ['Weekly', 'None', 'Weekly', 'Weekly']],
  ['Left on', ['', '2025-03-01', '', '2025-04-01']],
  ['Tags', ['vip', 'no-email']],
  ['Notes', ['', 'asked to be removed']],
  ['Campaign status', ['Sent', 'Complained']],
  ['Unsubscribe reason', ['', 'Too many']],
  ['Complaint count', ['0', '1']],
  ['Email & SMS opt-in', ['yes', 'no']],
])('“%s” with %j may tell who wants no mail, and is not left out unasked', async (heading, values) => {
  expect((await readList(listWith(heading, values))).questions).toEqual(['column3']);
});

it.each([
  ['Favorite cart', ['Tacos', 'Pho', 'Tacos', 'Tacos']],
  ['Complaint count', ['0', '0']],
  ['SMS opt-in', ['yes', 'no', 'no', 'no']],
])('“%s” with %j raises no question', async (heading, values) => {
  expect((await readList(listWith(heading, values))).questions).toEqual([]);
});

it('a title in the middle of a list is asked about, and can speak for those below it', async () => {
  const list = 'Email,Name\na@example.com,Ann\n\nUnsubscribed\nb@example.com,Bo';
  expect((await readList(list)).questions).toEqual(['line4']);
  const { good } = await readList(list, { line4: 'unsubscribed' });
  expect(good.map(({ listed }) => listed.standing)).toEqual(['confirmed', 'unsubscribed']);
});

it('Stripe’s export is about billing, and its times are in UTC', async () => {
  const list = await readList(
    'id,Email,Name,Created (UTC),Delinquent,Status,Cancel At Period End\n' +
      'cus_A1,a@example.com,Ann,2025-03-04 10:15,false,active,false\n' +
      'cus_B2,b@example.com,Bo,2025-03-04 10:15:00.123456 +0000 UTC,true,canceled,false',
  );
  expect(list).toMatchObject({
    settled: true,
    good: [
      { paying: true, listed: { standing: 'confirmed', joinedAt: '2025-03-04T10:15:00.000Z' } },
      { paying: false, listed: { standing: 'confirmed', joinedAt: '2025-03-04T10:15:00.123Z' } },
    ],
  });
});

it('“Name” beside “Surname” gives both, once', async () => {
  const { good } = await readList('Name,Surname,Email\nAnn,Lee,a@example.com\nBo Kim,Kim,b@example.com');
  expect(good.map(({ listed }) => listed.name)).toEqual(['Ann Lee', 'Bo Kim']);
});

it('of two columns of addresses with no plain heading, the operator picks', async () => {
  expect((await readList('Referred by,Guest\na@example.com,b@example.com')).questions).toEqual([
    'column1',
    'column2',
  ]);
});

describe('known people, written out in any shape', () => {
  const person = fc.record({
    first: fc.constantFrom('José', 'Zoë', 'Ann', 'Mary Jo', 'Iñaki'),
    last: fc.constantFrom('Peña', 'O’Neil', 'Lee', 'Müller, Jr.'),
    zip: fc.constantFrom('97214', '02138', ''),
    day: fc.date({ min: new Date('2024-01-01'), max: new Date('2025-12-31'), noInvalidDate: true }),
    agreed: fc.boolean(),
  });
  type Person = (typeof person extends fc.Arbitrary<infer One> ? One : never) & { email: string };
  type Column = [heading: string, cell: (one: Person) => string, inWorkbook?: (one: Person) => Cell];
  const dayOf = ({ day }: Person) => day.toISOString().slice(0, 10);
  const dateAs = (pattern: string) => (one: Person) => dayOf(one).replace(/(\d+)-(\d+)-(\d+)/, pattern);
  const serial = (one: Person) => ({ date: Date.parse(dayOf(one)) / 86_400_000 + 25_569 });

  const email = fc
    .constantFrom('Email', 'E-mail Address', 'EMAIL', 'Correo')
    .map((heading): Column[] => [[heading, (one) => one.email]]);
  const names = fc.oneof(
    fc
      .constantFrom('Name', 'full_name', 'What is your name?', 'Guest')
      .map((heading): Column[] => [[heading, (one) => `${one.first} ${one.last}`]]),
    fc
      .constantFrom(['First Name', 'Last Name'], ['Name', 'Surname'], ['firstName', 'lastName'])
      .map(([first, last]): Column[] => [
        [first, (one) => one.first],
        [last, (one) => one.last],
      ]),
  );
  const zip = fc
    .constantFrom('ZIP', 'Postal code')
    .map((heading): Column[] => [
      [heading, (one) => one.zip, (one) => one.zip && { number: String(Number(one.zip)), format: '00000' }],
    ]);
  const joined = fc
    .tuple(
      fc.constantFrom('Joined', 'created_at', 'Date Added'),
      fc.constantFrom('$1-$2-$3', '$2/$3/$1', '$3/$2/$1', '$3.$2.$1'),
    )
    .map(([heading, pattern]): Column[] => [[heading, dateAs(pattern), serial]]);
  const consent = fc
    .constantFrom(
      ['Status', 'subscribed', 'unsubscribed'],
      ['Status', '1', '0'],
      ['Status', '0', '1'],
      ['Status', 'enabled', 'disabled'],
      ['Member state', 'Active', 'Opted out'],
      ['Newsletter', 'Yes', ''],
      ['Opt-in', 'TRUE', 'FALSE'],
      ['Opt out', '', 'x'],
      ['Unsubscribed on', '', '2025-07-01'],
      ['Do not email', 'no', 'yes'],
      ['No newsletter', 'no', 'yes'],
      ['Tags', 'market', 'market, unsubscribed'],
      ['Permission', 'express', 'none'],
      ['OK?', 'y', 'n'],
    )
    .map(([heading, yes, no]): Column[] => [[heading, (one) => (one.agreed ? yes : no)]]);
  const others = fc.subarray<Column>([
    ['City', () => 'Portland'],
    ['Phone', () => '503-555-0142'],
    ['Notes', () => 'Likes pie; "a lot"'],
  ]);
  const columns = fc
    .tuple(email, names, zip, joined, consent, others)
    .map((groups) => groups.flat())
    .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));
  const shape = fc.record({
    columns,
    title: fc.constantFrom([], [['Market sign-ups']], [['Exported by owner@example.com'], []]),
    foot: fc.constantFrom([], [[], ['Total: 3']], [['Thanks'], ['Maria']]),
    format: fc.constantFrom('utf8', 'marked', 'utf16', 'windows-1252', 'workbook', 'two sheets'),
    delimiter: fc.constantFrom(',', ';', '\t'),
    end: fc.constantFrom('\n', '\r\n'),
  });

  it('give the same people or a question, and never others', async () => {
    let settled = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.array(person, { minLength: 1, maxLength: 8 }),
        shape,
        async (some, { columns, title, foot, format, delimiter, end }) => {
          const people = some.map((one, at) => ({ ...one, email: `diner${at}@example.com` }));
          const framed = <Value>(rows: Value[][]) => [
            ...title,
            columns.map(([heading]) => heading),
            ...rows,
            ...foot,
          ];
          const text = csvOf(
            framed(people.map((one) => columns.map(([, cell]) => cell(one)))),
            delimiter,
            end,
          );
          const sheet = framed(people.map((one) => columns.map(([, cell, typed = cell]) => typed(one))));
          const file = {
            utf8: () => text,
            marked: () => `\uFEFF${text}`,
            utf16: () => Buffer.from(`\uFEFF${text}`, 'utf16le'),
            'windows-1252': () => Buffer.from(text.replaceAll('’', '\x92'), 'latin1'),
            workbook: () => workbook({ List: sheet }),
            'two sheets': () => workbook({ Staff: [['Email'], ['cook@example.com']], List: sheet }),
          }[format]();

          const list = await readList(file);
          expect(list.settled).toBe(list.questions.length === 0);
          if (!list.settled) return;
          settled++;
          expect(list.good.map(({ listed }) => [listed.email, listed.name, listed.agreed])).toEqual(
            people.map((one) => [one.email, `${one.first} ${one.last}`, one.agreed]),
          );
          for (const [at, { listed }] of list.good.entries()) {
            const one = people[at];
            if (one && listed.standing === 'confirmed')
              expect([listed.zip, listed.joinedAt?.slice(0, 10)]).toEqual([one.zip, dayOf(one)]);
          }
        },
      ),
    );
    // Asking about everything would pass the rest.
    expect(settled).toBeGreaterThan(40);
  });
});
