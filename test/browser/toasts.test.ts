import { expect, it } from '@jest/globals';
import type { BrowserContextOptions, Locator, Page } from 'playwright';
import { PHONE, toast, useBrowser, withAndWithoutScripts } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { newEmail } from '../support/samples.js';
import { boxOf, button, openStopped } from '../support/screen.js';
import { useSite } from '../support/site.js';

const site = useSite();
const browser = useBrowser(site);

const all = (page: Page) => page.locator('.toast');
const gone = (page: Page) => all(page).waitFor({ state: 'detached' });

async function open(options?: BrowserContextOptions) {
  return openStopped(await browser.newPage({ reducedMotion: 'reduce', ...options }), '/');
}

/** Sets off a toast that holds the returned text. */
async function raise(page: Page) {
  const email = newEmail();
  await button(page, 'Email the logo').click();
  await page.getByLabel('Send the logo to').fill(email);
  await page.keyboard.press('Enter');
  await toast(page, email).waitFor();
  return email;
}

it('a toast stands bottom right for 5 seconds', async () => {
  const page = await open();
  await raise(page);
  expect(await boxOf(all(page))).toMatchObject({ right: 1280 - 16, bottom: 800 - 16 });
  await page.clock.runFor(4900);
  expect(await all(page).count()).toBe(1);
  await page.clock.runFor(100);
  await gone(page);
});

it('at most the three newest show', async () => {
  const page = await open();
  const texts = [await raise(page), await raise(page), await raise(page), await raise(page)];
  expect(await all(page).allInnerTexts()).toEqual(
    texts.slice(1).map((text) => expect.stringContaining(text)),
  );
});

it('an error gives way to the next toast', async () => {
  browser.expectErrors(/status of 422/);
  const page = await open();
  await button(page, 'Submit Application').click();
  await toast(page, 'Restaurant name is required').waitFor();
  await page.locator('[name=restaurantName]').fill('Tacos');
  await page.keyboard.press('Enter');
  await toast(page, 'Contact name is required').waitFor();
  expect(await all(page).count()).toBe(1);
  const email = await raise(page);
  expect(await all(page).allInnerTexts()).toEqual([expect.stringContaining(email)]);
});

it('it waits while hovered, and then uses up the rest of its time', async () => {
  const page = await open();
  await raise(page);
  await page.clock.runFor(3000);
  await all(page).hover();
  await page.clock.runFor(10_000);
  expect(await all(page).count()).toBe(1);
  await page.mouse.move(0, 0);
  await page.clock.runFor(2000);
  await gone(page);
});

it.each(['Enter', 'Escape'])(
  'F8 reaches it and holds it, and %s closes it and gives focus back',
  async (key) => {
    const page = await open();
    await raise(page);
    await page.locator('[name=restaurantName]').press('F8');
    await page.clock.runFor(10_000);
    await page.locator('.toast :focus').waitFor();
    await page.keyboard.press(key);
    await gone(page);
    await page.locator('[name=restaurantName]:focus').waitFor();
  },
);

it('a swipe dismisses it, and a nudge does not', async () => {
  const page = await open();
  await raise(page);
  const { left, top } = await boxOf(all(page));
  for (const distance of [30, 80]) {
    expect(await all(page).count()).toBe(1);
    await page.mouse.move(left + 20, top + 20);
    await page.mouse.down();
    await page.mouse.move(left + 20 + distance, top + 20, { steps: 3 });
    await page.mouse.up();
  }
  await gone(page);
});

it('three toasts on a phone cover neither the focused field nor its button', async () => {
  const page = await open({ viewport: PHONE });
  for (let count = 0; count < 3; count++) await raise(page);
  const form = page.getByRole('form', { name: 'Partner application' });
  const isClear = async (control: Locator) => {
    const [one, toasts] = [await boxOf(control), await boxOf(page.locator('.toasts'))];
    return one.bottom <= toasts.top || one.top >= toasts.bottom;
  };
  for (const field of await form.getByRole('textbox').all()) {
    await field.focus();
    for (const block of ['start', 'center', 'end'] as const) {
      await field.evaluate((node, where) => node.scrollIntoView({ block: where }), block);
      await eventually(async () =>
        expect([await isClear(field), await isClear(form.getByRole('button'))]).toEqual([true, true]),
      );
    }
  }
  expect(await all(page).last().isVisible()).toBe(true);
});

it.each(withAndWithoutScripts)(
  'a toast from before a redirect shows once, $mode',
  async ({ javaScriptEnabled }) => {
    const page = await browser.newPage({ javaScriptEnabled });
    await page.request.post('/logo-email', { form: { email: newEmail() }, maxRedirects: 0 });
    await page.goto('/');
    await toast(page, 'Email Sent').waitFor();
    await page.reload();
    expect(await all(page).count()).toBe(0);
  },
);
