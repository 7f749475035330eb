import { randomUUID } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import type { BrowserContextOptions, Page } from 'playwright';
import {
  expectAccessibleAndToFit,
  hydrated,
  PHONE,
  toast,
  useBrowser,
  withAndWithoutScripts,
} from '../support/browser.js';
import { apply, failedMail, fillWaitlist, useDesk } from '../support/desk.js';
import { button, link } from '../support/screen.js';
import { useSite } from '../support/site.js';

const site = useSite();
const desk = useDesk(site);
const browser = useBrowser(site);

const open = (path: string, options?: BrowserContextOptions) =>
  browser.openAs(desk.operator(), path, options);
const press = (page: Page, name: string) => button(page, name).click();
const follow = (page: Page, name: string) => link(page, name).click();

it('the overview keeps the shipment’s hour on one line, however narrow its column', async () => {
  const summary = (await open('/admin')).getByText(/The next shipment is on .* at 8:00 AM/);
  await summary.evaluate((paragraph) => (paragraph.style.width = '1px'));
  expect(await summary.getByText('8:00 AM').evaluate((time) => time.getClientRects().length)).toBe(1);
});

it('a refused mail is found in the log and in the queue dashboard, retried from each, and received', async () => {
  const [first, second] = [await failedMail(site), await failedMail(site)];
  const page = await open('/admin');
  await follow(page, 'See failed mail');
  await page.getByRole('searchbox').fill(first.email);
  await press(page, 'Search');
  await page.waitForURL(/q=refused/);
  await page
    .getByRole('row', { name: `550 No mail for <${first.email}>` })
    .getByRole('button', { name: 'Retry' })
    .click();
  await toast(page, 'Retried a mail').waitFor();
  await site.inbox.next(first.email);

  await follow(page, 'Queue');
  await page.getByText('Mail queue').first().waitFor();
  await page.goto('/admin/queues/queue/mail?status=failed');
  await page.getByText('application-received').first().waitFor();
  expect(await page.locator('body').innerText()).not.toContain('@example.com');
  await page.getByRole('button', { name: 'Retry all' }).click();
  await page.getByRole('button', { name: 'Confirm' }).click();
  await site.inbox.next(second.email);

  await page.goto('/admin/queues/queue/mail?status=completed');
  await page.getByRole('button', { name: 'Clean all' }).waitFor();
  expect(await page.getByRole('button', { name: /^Retry/ }).count()).toBe(0);
  await follow(page, 'Back to the desk');
  await page.waitForURL('/admin/mail');
});

it.each(withAndWithoutScripts)(
  'the queue dashboard loads, or says why not, $mode',
  async ({ javaScriptEnabled }) => {
    const page = await open('/admin/mail', { javaScriptEnabled });
    await follow(page, 'Queue');
    await page.getByText('Loading').waitFor({ state: 'hidden' });
    expect((await page.locator('body').innerText()).includes('needs scripts')).toBe(!javaScriptEnabled);
    await follow(page, 'Back to the desk');
    await page.waitForURL('/admin/mail');
  },
);

describe.each(withAndWithoutScripts)('$mode', ({ javaScriptEnabled }) => {
  it('an application is approved, with a mail that the operator saw first', async () => {
    const restaurantName = `Kitchen ${String(javaScriptEnabled)}`;
    const { email } = await apply(site, { restaurantName });
    const page = await open('/admin', { javaScriptEnabled, viewport: PHONE });
    await page.getByRole('link', { name: 'Applications waiting' }).click();
    await follow(page, restaurantName);
    await follow(page, 'Approve…');
    const message = await page.getByLabel('Message').inputValue();
    await press(page, 'Approve and send');
    await toast(page, 'Approved an application').waitFor();
    expect(message).toContain(restaurantName);
    expect((await site.inbox.next(email, /^Welcome/)).text).toContain(message);
  });

  it('a letter is copied and scheduled, but never from a tab that shows older text', async () => {
    const path = `/admin/letters/${randomUUID()}`;
    await desk.post(path, { audience: 'news', subject: 'The original', body: 'Hello' }).expect(200);
    const page = await open(path, { javaScriptEnabled });
    await follow(page, 'Copy into a new draft');
    expect(await page.getByLabel('Plan', { exact: true }).isVisible()).toBe(false);
    await page.getByLabel('To', { exact: true }).selectOption('plan');
    await page.getByLabel('Plan', { exact: true }).selectOption('monthly');
    await press(page, 'Save and preview');
    await page.getByText('The waitlist for Monthly').waitFor();

    const schedule = async () => {
      await page.getByText('Send it later').click();
      await page.getByLabel('Date and time in Portland').fill('2099-03-15T09:30');
      await press(page, 'Schedule it');
    };
    const copy = new URL(page.url()).pathname;
    await desk.post(copy, { audience: 'news', subject: 'Edited elsewhere', body: 'Hello' }).expect(200);
    browser.expectErrors(/status of 409/);
    await schedule();
    await page.getByText('The draft was edited, so nothing was sent').first().waitFor();
    await page.goto(copy);
    await schedule();
    await page.getByText('It starts on Mar 15, 2099, 9:30 AM').waitFor();
  });

  it('the first ten in line are invited', async () => {
    await site.sql(`DELETE FROM subscribers WHERE kind = 'waitlist'`);
    const emails = await fillWaitlist(site, 12);
    const page = await open('/admin/letters', { javaScriptEnabled });
    await follow(page, 'Write a letter');
    await page.getByLabel('How many people').fill('10');
    await page.getByLabel('Subject').fill('Your table is ready');
    await page.getByLabel('Letter', { exact: true }).fill('Come **hungry**.');
    await press(page, 'Save and preview');
    await page.frameLocator('iframe').locator('strong', { hasText: 'hungry' }).waitFor();
    await page.getByText('Send to 10 people').click();
    await press(page, 'Yes, send it');
    await toast(page, 'Started sending').waitFor();

    await site.mailSettled();
    if (!javaScriptEnabled) await page.reload();
    await page.getByText('10 of 10 sent').waitFor();
    expect(emails.filter((email) => site.inbox.all(email).length === 1)).toEqual(emails.slice(0, 10));
  });
});

it('every page is accessible, and fits, on a phone and a desktop', async () => {
  const { path } = await apply(site, {
    restaurantName: 'W'.repeat(100),
    website: `https://example.com/${'w'.repeat(200)}`,
  });
  await failedMail(site);
  await fillWaitlist(site, 2);
  const [draft, sent] = [`/admin/letters/${randomUUID()}`, `/admin/letters/${randomUUID()}`];
  for (const letter of [draft, sent])
    await desk.post(letter, { audience: 'invitation', places: 1, subject: 'Hello', body: 'Hello' });
  await desk.post(`${sent}/dispatch`).expect(200);

  const page = await open('/admin');
  const sections = [
    '',
    '/applications',
    '/waitlist',
    '/letters',
    '/letters/new',
    '/members',
    '/operators',
    '/activity',
  ];
  const mail = ['/mail?state=failed', '/mail?q=nobody', '/mail/templates', '/mail/test'];
  const records = [path, `${path}/approval`, draft, sent, `/admin/members/${desk.operator().id}`];
  for (const address of [...[...sections, ...mail].map((section) => `/admin${section}`), ...records]) {
    await page.goto(address);
    await hydrated(page);
    await page
      .locator('details')
      .evaluateAll((all) => all.forEach((details) => details.setAttribute('open', '')));
    await expectAccessibleAndToFit(page);
  }
}, 240_000);
