import { describe, expect, it } from '@jest/globals';
import type { Page } from 'playwright';
import { expectAccessible, hydrated, toast, useBrowser, withAndWithoutScripts } from '../support/browser.js';
import { OTHER_HOST } from '../support/launch.js';
import { anApplication } from '../support/samples.js';
import { retype } from '../support/screen.js';
import { useSite } from '../support/site.js';

const site = useSite({ INBOX_URL: 'http://127.0.0.1:1080' });
const browser = useBrowser(site);

const card = (page: Page) => page.getByRole('form', { name: 'Partner application' });
const field = (page: Page, name: string) => card(page).locator(`[name=${name}]`);
const submit = (page: Page) => card(page).getByRole('button', { name: 'Submit Application' }).click();
const receivedHeading = (page: Page) => page.getByRole('heading', { name: 'Application Received!' });

async function fill(page: Page, changes = {}) {
  const form = anApplication(changes);
  for (const [name, value] of Object.entries(form)) await retype(field(page, name), value);
  return form;
}

/** Holds back requests like `url` until the returned function is called. */
async function holdBack(page: Page, url: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

describe.each(withAndWithoutScripts)('$mode', ({ javaScriptEnabled }) => {
  const options = { javaScriptEnabled, reducedMotion: 'reduce' } as const;

  it('an application is saved, mailed and acknowledged', async () => {
    const page = await browser.open('/', options);
    const { email } = await fill(page);
    await field(page, 'marketingConsent').check();
    await submit(page);

    await receivedHeading(page).waitFor();
    await toast(page, 'Thank you for your interest. Check your email for confirmation!').waitFor();
    expect(await card(page).count()).toBe(0);
    const inbox = page.locator('#restaurants').getByRole('link', { name: 'Open the local inbox' });
    expect(await inbox.getAttribute('href')).toBe('http://127.0.0.1:1080');
    expect(await site.sql('SELECT marketing_consent FROM subscribers WHERE email = $1', [email])).toEqual([
      { marketing_consent: true },
    ]);
    await site.inbox.next(email);
  });

  it('errors stand beside their fields, the first takes focus, and the text stays', async () => {
    browser.expectErrors(/status of 422/);
    const page = await browser.open('/', options);
    await fill(page, { phone: 'call me', about: 'x'.repeat(1003) });
    await submit(page);

    await toast(page, /Validation Error.*Please enter a valid phone number/).waitFor();
    await card(page).locator('[name=phone][aria-invalid]:focus').waitFor();
    await card(page).getByText('About section must be 1000 characters or fewer').waitFor();
    await card(page).getByText('3 characters too many').waitFor();
    expect(await field(page, 'about').inputValue()).toHaveLength(1003);
    if (javaScriptEnabled) await expectAccessible(page);
  });

  it('a failed save keeps the text for another try', async () => {
    browser.expectErrors(/status of 503/);
    const page = await browser.open('/', options);
    const { email } = await fill(page);
    await site.database.whileDown(async () => {
      await submit(page);
      await toast(page, 'There was a problem saving your information. Please try again.').waitFor();
    });
    await submit(page);
    await site.inbox.next(email);
  });

  it('the form works over plain HTTP on a host other than localhost', async () => {
    const page = await browser.open(site.url.replace('127.0.0.1', OTHER_HOST), options);
    await fill(page);
    await submit(page);
    await receivedHeading(page).waitFor();
  });
});

it('reads "Processing..." while it sends, and offers a cleared form 3 seconds after', async () => {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  await page.clock.install();
  await page.goto('/');
  await hydrated(page);
  await fill(page);
  const release = await holdBack(page, '**/applications');
  await submit(page);
  await card(page).getByRole('button', { name: 'Processing...', disabled: true }).waitFor();
  await page.clock.pauseAt(Date.now() + 5000);
  release();

  await receivedHeading(page).waitFor();
  const another = page.getByRole('button', { name: 'Submit another application' });
  await page.clock.runFor(2900);
  expect(await another.count()).toBe(0);
  await page.clock.runFor(200);
  await another.click();
  expect(await card(page).locator('[name=restaurantName]:focus').inputValue()).toBe('');
});

it('says so when the server can’t be reached, and keeps the text', async () => {
  browser.expectErrors(/ERR_FAILED/);
  const page = await browser.open('/', { reducedMotion: 'reduce' });
  const { about } = await fill(page);
  await page.route('**/applications', (route) => route.abort());
  await submit(page);
  await toast(page, 'An unexpected error occurred. Please try again later.').waitFor();
  expect(await field(page, 'about').inputValue()).toBe(about);
});

describe('text typed before the bundle has loaded', () => {
  it('survives hydration and is sent', async () => {
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    const release = await holdBack(page, '**/assets/*.js');
    await page.goto('/', { waitUntil: 'commit' });
    const { email, about } = await fill(page);
    await field(page, 'marketingConsent').check();
    release();
    await hydrated(page);
    await submit(page);
    await receivedHeading(page).waitFor();
    expect(await site.sql('SELECT * FROM subscribers WHERE email = $1', [email])).toMatchObject([
      { marketing_consent: true, metadata: { about } },
    ]);
  });

  it('also survives on the page that a failed post comes back as', async () => {
    browser.expectErrors(/status of 422/);
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    const release = await holdBack(page, '**/assets/*.js');
    await page.goto('/', { waitUntil: 'commit' });
    await fill(page, { email: 'nope' });
    await card(page).getByRole('button').click();
    await page.waitForURL('**/applications', { waitUntil: 'commit' });
    const corrected = await fill(page, { about: 'Corrected before the scripts came' });
    release();
    await hydrated(page);
    expect(await field(page, 'email').inputValue()).toBe(corrected.email);
    expect(await field(page, 'about').inputValue()).toBe(corrected.about);
  });
});
