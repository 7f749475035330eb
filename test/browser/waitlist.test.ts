import { describe, expect, it } from '@jest/globals';
import type { Locator, Page } from 'playwright';
import {
  DESKTOP,
  expectAccessible,
  hydrated,
  PHONE,
  toast,
  useBrowser,
  withAndWithoutScripts,
} from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { linkIn } from '../support/inbox.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { askToJoin, joinWaitlist, tablesHolding } from '../support/waitlist.js';

const site = useSite();
const browser = useBrowser(site);

const forms = (page: Page) => page.locator('form[method=post][action="/waitlist"]');
const press = (within: Page | Locator, name: string) => within.getByRole('button', { name }).click();

async function join(form: Locator, name = 'Test Diner') {
  const email = newEmail('diner');
  await form.getByLabel('Name').fill(name);
  await form.getByLabel('Email', { exact: true }).fill(email);
  await press(form, 'Join the Waitlist');
  await form.page().getByRole('heading', { name: 'Check your email' }).first().waitFor();
  return email;
}

/** The waitlist form of which the most is on the screen, once one is. */
const formInView = (page: Page) =>
  eventually(async () => {
    for (const form of await forms(page).all()) {
      const box = await form.boundingBox();
      if (box && box.y > 0 && box.y + 100 < PHONE.height) return form;
    }
    throw new Error('No waitlist form is in view');
  });

describe.each(withAndWithoutScripts)('$mode', ({ javaScriptEnabled }) => {
  const options = { javaScriptEnabled, reducedMotion: 'reduce' } as const;

  it('a visitor picks a plan, joins, confirms, changes the plan and leaves without a trace', async () => {
    const page = await browser.open('/', options);
    await press(page.locator('#waitlist'), 'Semi-Annual Discovery');
    await forms(page)
      .first()
      .locator('input[value=semi-annual], option[value=semi-annual]:checked')
      .waitFor({ state: 'attached' });
    const email = await join(forms(page).first(), 'Vanishing Diner');

    await page.goto(linkIn(await site.inbox.next(email), '/waitlist/confirmation').url);
    expect(await page.getByLabel('Your plan').inputValue()).toBe('semi-annual');
    expect(await page.getByRole('checkbox').isChecked()).toBe(false);
    await press(page, 'Confirm my place');
    await page.getByText(/You're number \d+/).waitFor();

    await page.getByLabel('Your plan').selectOption('monthly');
    await press(page, 'Save changes');
    await page.locator('.place-ticket', { hasText: 'Monthly Discovery' }).waitFor();

    await page.getByText('Leave the waitlist').click();
    await press(page, 'Yes, erase my entry');
    await toast(page, 'You have left the waitlist').waitFor();
    for (const text of [email, 'Vanishing']) expect(await tablesHolding(site, text)).toEqual([]);
    expect(site.logs.join()).not.toContain(email);
  });

  it('bad input gets a message beside its field, and the text stays', async () => {
    browser.expectErrors(/status of 422/);
    const page = await browser.open('/', options);
    const form = forms(page).last();
    await form.getByLabel('Name').fill('Test Diner');
    await form.getByLabel('Email', { exact: true }).fill(newEmail());
    await form.getByLabel('ZIP code').fill('972');
    await press(form, 'Join the Waitlist');
    await form.locator('.field:has([name=zip]:focus)', { hasText: 'Please enter a ZIP code' }).waitFor();
    expect(await form.getByLabel('Name').inputValue()).toBe('Test Diner');
  });

  it('the unsubscribe link asks, then stops the news', async () => {
    const { unsubscribe, entry } = await joinWaitlist(site, { marketingConsent: true });
    const page = await browser.open(unsubscribe.path, options);
    await press(page, 'Unsubscribe from club news');
    await page.getByRole('heading', { name: 'You are unsubscribed' }).waitFor();
    await page.goto(entry.path);
    expect(await page.getByRole('checkbox').isChecked()).toBe(false);
  });
});

it.each([
  ['/', 'Join', 'header'],
  ['/', 'Subscribe', 'body'],
  ['/', 'Join the Waitlist', 'main'],
  ['/faq', 'Join Waitlist', 'main'],
])('on a phone at %s, "%s" leads to a completed join', async (path, name, within) => {
  const page = await browser.open(path, { viewport: PHONE, reducedMotion: 'reduce' });
  await page.locator(within).getByRole('link', { name, exact: true }).last().click();
  await page.waitForURL(/\/#(join|waitlist)$/);
  await hydrated(page);
  await press(page.locator(new URL(page.url()).hash), 'Monthly Discovery');
  const email = await join(await formInView(page));
  expect((await site.inbox.next(email)).text).toContain('Monthly Discovery');
});

it('the two forms share their text, their plan and their result', async () => {
  const page = await browser.open('/', { reducedMotion: 'reduce' });
  const [first, second] = [forms(page).first(), forms(page).last()];
  await first.getByLabel('ZIP code').fill('97214');
  await first.getByRole('checkbox').check();
  await press(page.locator('#waitlist'), 'Monthly Discovery');
  const email = await join(second);

  expect(await page.getByRole('heading', { name: 'Check your email' }).count()).toBe(2);
  await page.locator('#join .done:focus').waitFor();
  expect(await site.sql('SELECT * FROM subscribers WHERE email = $1', [email])).toMatchObject([
    { zip: '97214', preferred_plan: 'monthly', marketing_consent: true },
  ]);

  await page.getByRole('link', { name: 'Use a different address' }).last().press('Enter');
  expect(await second.locator('[name=name]:focus').inputValue()).toBe('');
  expect(await forms(page).count()).toBe(2);
});

it.each([PHONE, DESKTOP])(
  'its pages are accessible at $width px, and opening them spends no link',
  async (viewport) => {
    browser.expectErrors(/status of 410/);
    const [asked, joined] = [await askToJoin(site), await joinWaitlist(site)];
    const page = await browser.newPage({ viewport });
    for (const path of [
      '/waitlist',
      asked.confirmation.path,
      asked.entry.path,
      joined.entry.path,
      joined.unsubscribe.path,
      '/waitlist/entry',
    ]) {
      await page.goto(path);
      await hydrated(page);
      await page
        .locator('main details')
        .evaluateAll((all) => all.forEach((details) => details.setAttribute('open', '')));
      await expectAccessible(page);
    }
    expect(await site.sql('SELECT status FROM subscribers WHERE email = $1', [asked.email])).toEqual([
      { status: 'unconfirmed' },
    ]);
  },
  120_000,
);
