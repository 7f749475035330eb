import { readFile } from 'node:fs/promises';
import { beforeAll, beforeEach, expect, it } from '@jest/globals';
import type { Page } from 'playwright';
import { createAccount, signIn, type TestAccount } from '../support/accounts.js';
import { expectAccessible, hydrated, PHONE, useBrowser, withAndWithoutScripts } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { emptyTheClub, theLine } from '../support/imports.js';
import { linkIn } from '../support/inbox.js';
import { button, heading, link } from '../support/screen.js';
import { useSite } from '../support/site.js';
import { joinWaitlist } from '../support/waitlist.js';
import { workbook } from '../support/workbook.js';

const site = useSite();
const browser = useBrowser(site);

let operator: TestAccount;
beforeAll(async () => {
  operator = await createAccount(site, { role: 'operator' });
});
beforeEach(() => emptyTheClub(site));

/** "Name" is whoever held the clipboard, so the guess is wrong. */
const sheet = workbook({
  Market: [
    ['Name', 'Visitor', 'E-mail', 'ZIP', 'Date'],
    ['Stall One', 'José García', 'jose@example.com', { number: '97214' }, { date: 45830 }],
    ['Stall One', 'Lee Park', 'lee@example', '', { date: 45830 }],
    ['Stall Two', 'Mara Lind', 'Mara@Example.com', { number: '2138' }, { date: 45823 }],
    ['Stall Two', 'Ana Ruiz', 'ana@example.com', 'Portland', { date: 45823 }],
  ],
});

it.each(withAndWithoutScripts)(
  'an operator imports a sheet with a wrong guess and two faulty rows, and undoes it, $mode',
  async ({ javaScriptEnabled }) => {
    const page = await browser.newPage({ javaScriptEnabled, viewport: PHONE });
    const check = async () => {
      if (javaScriptEnabled) await hydrated(page).then(() => expectAccessible(page));
      expect(await page.locator('html').evaluate((html) => html.scrollWidth)).toBe(PHONE.width);
    };
    const reach = (title: string) =>
      eventually(async () => {
        if (!javaScriptEnabled) await page.reload();
        expect(await heading(page, title).count()).toBe(1);
      });
    await signIn(page, operator);
    await page.goto('/admin/imports');
    await check();
    await page
      .getByLabel('A file')
      .setInputFiles({ name: 'market.xlsx', mimeType: 'application/zip', buffer: sheet });
    await button(page, 'Show a preview').click();

    await heading(page, '2 faulty rows').waitFor();
    await check();
    const firstRows = page.getByRole('table', { name: 'The first rows' });
    expect(await firstRows.innerText()).toContain('Stall One');
    await page.getByLabel('“Visitor”').selectOption('Name');
    await page.getByLabel('“Name”').selectOption('Leave out');
    await page.getByLabel('Where they agreed').fill('The June market');
    await button(page, 'Update the preview').click();
    await firstRows.getByText('José García').waitFor();
    expect(await theLine(site)).toEqual([]);

    await button(page, 'Import this list').click();
    await page.getByText('Brought in on').waitFor();
    await reach('Imported');
    await check();
    expect(await theLine(site)).toMatchObject([
      { name: 'Mara Lind', email: 'mara@example.com', zip: '02138', news: true },
      { name: 'José García', email: 'jose@example.com', zip: '97214', news: true },
    ]);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      link(page, 'Download the faulty rows').click(),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toMatch(
      /lee@example.*,3,"Email: .*\r\n.*,5,"ZIP code: /,
    );

    await page.getByText('Undo this import').click();
    await button(page, 'Yes, undo it').click();
    await page.getByText(/\d removed/).waitFor();
    await reach('Undone');
    expect(await theLine(site)).toEqual([]);
  },
);

it.each(withAndWithoutScripts)(
  'a flyer’s link is counted under its name, $mode',
  async ({ javaScriptEnabled }) => {
    const desk = await browser.newPage({ javaScriptEnabled });
    await signIn(desk, operator);
    await desk.goto('/admin/sources');
    await desk.getByLabel('Name').fill('Café & market');
    await button(desk, 'Make it').click();
    await desk.getByRole('img', { name: /^QR code for/ }).waitFor();
    if (javaScriptEnabled) await expectAccessible(desk);

    const page = await browser.open(await desk.getByLabel('The link').inputValue(), { javaScriptEnabled });
    if (javaScriptEnabled) {
      await page.goto('/faq');
      await page.goto('/');
      await hydrated(page);
    }
    expect(await page.context().cookies()).toEqual([]);
    await join(page, 'reader@example.com');

    await desk.goto('/admin');
    expect(
      await desk
        .getByRole('row', { name: /Café & market/ })
        .getByRole('cell')
        .allInnerTexts(),
    ).toEqual(['1', '0', '0']);
  },
);

it('the referring site is kept, also where storage throws', async () => {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new Error('Storage is off');
      },
    });
  });
  await page.goto('/', { referer: 'http://blog.example/best-carts' });
  await hydrated(page);
  await join(page, 'browser@example.com');
  expect(await theLine(site)).toMatchObject([{ source: 'blog.example' }]);
});

it('a friend joins through the link on a person’s own page', async () => {
  const { entry } = await joinWaitlist(site);
  const own = await browser.open(entry.path, {
    viewport: PHONE,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await expectAccessible(own);
  await button(own, 'Copy').click();
  await own.getByText('Copied.').waitFor();
  await join(
    await browser.open(await own.evaluate(() => navigator.clipboard.readText())),
    'friend@example.com',
  );
  const { token } = linkIn(await site.inbox.next('friend@example.com', /^Confirm/), '/waitlist/confirmation');
  await site.post('/waitlist/confirmation', { token, name: 'Test Diner', plan: 'monthly' }).expect(200);
  await own.reload();
  await own.getByText('1 friend has confirmed through it.').waitFor();
});

async function join(page: Page, email: string) {
  const form = page.locator('form[method=post][action="/waitlist"]').first();
  await form.getByLabel('Name').fill('Test Diner');
  await form.getByLabel('Email', { exact: true }).fill(email);
  await button(form, 'Join the Waitlist').click();
  await eventually(async () =>
    expect(await theLine(site)).toContainEqual(expect.objectContaining({ email })),
  );
}
