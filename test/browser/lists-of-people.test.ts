import { expect, it } from '@jest/globals';
import { createAccount, signIn } from '../support/accounts.js';
import { expectAccessible, hydrated, PHONE, useBrowser } from '../support/browser.js';
import { useDesk } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { reaches } from '../support/imports.js';
import { button } from '../support/screen.js';
import { useSite } from '../support/site.js';
import { workbook } from '../support/workbook.js';

const site = useSite();
const desk = useDesk(site);
const browser = useBrowser(site);

/** Made up after each tool's export. An address that begins with `yes` has agreed to news. Each round is one page of questions. */
const lists: { name: string; file: Buffer; rounds: Record<string, string>[] }[] = [
  {
    name: 'klaviyo.csv',
    file: Buffer.from(
      [
        'Email,Klaviyo ID,First Name,Last Name,State / Region,Zip Code,Email Marketing Consent,Email Marketing Consent Timestamp,Email Suppressions,Profile Created On',
        'yes.noor@example.com,01HV3,Noor,Haddad,OR,97211,SUBSCRIBED,2025-02-01 18:04:11,[],2025-02-01 18:04:10',
        'no.finn@example.com,01HV4,Finn,Berg,OR,97202,NEVER_SUBSCRIBED,,[],2025-02-03 09:00:00',
        'no.ida@example.com,01HV5,Ida,Roos,WA,98660,SUBSCRIBED,2025-01-09 10:00:00,"[{""reason"": ""SPAM_COMPLAINT""}]",2025-01-09 10:00:00',
      ].join('\r\n'),
    ),
    rounds: [
      { '“Email Suppressions”': 'Status' },
      { '“[]”': 'In line, can get news', SPAM_COMPLAINT: 'Unsubscribed' },
    ],
  },
  {
    name: 'brevo.csv',
    file: Buffer.from(
      'CONTACT ID;EMAIL;LASTNAME;FIRSTNAME;EMAIL_BLACKLISTED;SMS_BLACKLISTED;ADDED_TIME\r\n' +
        '41;yes.renee@example.com;Côté;Renée;No;Yes;23-05-2025\r\n42;no.oscar@example.com;Núñez;Óscar;Yes;No;04-06-2025\r\n',
      'latin1',
    ),
    rounds: [],
  },
  {
    name: 'constant-contact.csv',
    file: Buffer.from(
      [
        'Email address,First name,Last name,Email status,Email permission status,Source Name,Created At',
        'yes.tam@example.com,Tam,Vo,Active,Express,Website sign-up form,2025-03-14 08:12:45 -0400',
        'no.gus@example.com,Gus,Hale,Temporary Hold,Implied,Added by you,2025-03-15 11:00:00 -0400',
        'no.lia@example.com,Lia,Moss,Unsubscribed,Express,Website sign-up form,2025-03-16 12:30:00 -0400',
      ].join('\n'),
    ),
    rounds: [
      { '“Email permission status”': 'Status', '“Temporary Hold”': 'In line, no news' },
      { '“Express”': 'In line, can get news', '“Implied”': 'In line, no news' },
    ],
  },
  {
    name: 'square-customers.xlsx',
    file: workbook({
      Sales: [['Item', 'Sold'], ...Array.from({ length: 20 }, (_, at) => [`Pie ${at}`, { number: '4' }])],
      Customers: [
        ['Customer directory'],
        ['First Name', 'Last Name', 'Email Address', 'Postal Code', 'Email Subscription Status'],
        ['Joy', 'Okafor', 'yes.joy@example.com', { number: '2138', format: '00000' }, 'subscribed'],
        ['Max', 'Ruhl', 'no.max@example.com', '', 'unknown'],
      ],
    }),
    rounds: [{ Sheet: 'Customers' }, { '“unknown”': 'In line, no news' }],
  },
  {
    name: 'mailerlite-unsubscribed.csv',
    file: Buffer.from('\uFEFFSubscriber\tSent\tOpens\tClicks\r\nno.eli@example.com\t12\t4\t0\r\n', 'utf16le'),
    rounds: [{ 'Who is on this list': 'All have unsubscribed' }],
  },
];

it('after five mailing tools’ lists have gone through the preview, news reaches exactly those who agreed', async () => {
  const operator = await createAccount(site, { role: 'operator' });
  for (const [at, { name, file, rounds }] of lists.entries()) {
    const javaScriptEnabled = at % 2 === 0;
    const page = await browser.newPage({ javaScriptEnabled, viewport: PHONE });
    await signIn(page, operator);
    await page.goto('/admin/imports');
    await page.getByLabel('A file').setInputFiles({ name, mimeType: 'text/plain', buffer: file });
    await button(page, 'Show a preview').click();
    await page.getByText('Nobody has been added yet').waitFor();
    for (const answers of rounds) {
      const open = page.locator('.choice--open');
      await eventually(async () => {
        expect(await open.count()).toBe(Object.keys(answers).length);
        for (const label of Object.keys(answers)) expect(await open.getByLabel(label).count()).toBe(1);
      });
      if (javaScriptEnabled) await hydrated(page).then(() => expectAccessible(page));
      expect(await button(page, 'Import this list').count()).toBe(0);
      for (const [label, meaning] of Object.entries(answers))
        await open.getByLabel(label).selectOption({ label: meaning });
      await button(page, 'Use these answers').click();
    }
    await button(page, 'Import this list').waitFor();
    expect(await page.locator('html').evaluate((html) => html.scrollWidth)).toBe(PHONE.width);
    for (const field of await page.getByLabel('Where they agreed').all())
      await field.fill('Our old newsletter');
    await button(page, 'Import this list').click();
    await page.getByText('Brought in on').waitFor();
    await reaches(desk, new URL(page.url()).pathname, 'done');
    await page.close();
  }

  const letter = `/admin/letters/${crypto.randomUUID()}`;
  await desk.post(letter, { audience: 'news', subject: 'Pie news', body: 'Pie.' }).expect(200);
  await desk.post(`${letter}/dispatch`).expect(200);
  await site.inbox.next('yes.joy@example.com', /Pie news/);
  await site.mailSettled();
  expect(await site.sql(`SELECT recipient, state FROM outbox WHERE kind = 'letter-news' ORDER BY 1`)).toEqual(
    ['joy', 'noor', 'renee', 'tam'].map((name) => ({ recipient: `yes.${name}@example.com`, state: 'sent' })),
  );
  expect(await site.sql(`SELECT name FROM people WHERE email LIKE 'yes.renee@%'`)).toEqual([
    { name: 'Renée Côté' },
  ]);
});
