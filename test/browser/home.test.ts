import { describe, expect, it } from '@jest/globals';
import type { Page } from 'playwright';
import { calm, PHONE, toast, useBrowser } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { newEmail } from '../support/samples.js';
import { boxOf, button, expectInView, heading, link, openStopped, translate } from '../support/screen.js';
import { useSite } from '../support/site.js';

const site = useSite();
const browser = useBrowser(site);

it('a phone’s first screen says what you get, the lowest price and how to join', async () => {
  const page = await browser.open('/', { viewport: PHONE, ...calm });
  await expectInView(page.getByRole('heading', { level: 1 }));
  await expectInView(page.getByText(/3-4 gift cards a month.*from \$15 a month/));
  await expectInView(link(page, 'Join the Waitlist').first());
});

it('reads whole with scripts off, in the specified order', async () => {
  const page = await browser.open('/', { javaScriptEnabled: false });
  expect(
    await page
      .locator('main > section')
      .evaluateAll((all) => all.map(({ id, classList }) => id || classList[0])),
  ).toEqual(['hero', 'how-it-works', 'benefits', 'restaurant-gallery', 'waitlist', 'call-to-action', 'join']);
  expect(await page.locator('#how-it-works ol h3').allInnerTexts()).toEqual([
    'Select your subscription',
    'Receive curated dining gift cards',
    'Dine at partner restaurants',
    'Support local and save',
  ]);
  expect(await page.locator('#benefits h3').allInnerTexts()).toEqual([
    'Save Up to 58%',
    'Support Local Businesses',
    'Discover Hidden Gems',
    'Flexible Usage',
  ]);
  expect(await page.locator('#restaurant-gallery').getByRole('img').count()).toBe(4);
  await page.locator('#join #restaurants').getByRole('form', { name: 'Partner application' }).waitFor();
});

it.each([
  ['.banner', 'Subscribe', 'Pick your ticket'],
  ['.header', 'Benefits', 'Good for your wallet. Good for the block.'],
  ['.header', 'Join', 'Join Our Community'],
  ['.call-to-action', 'Join the Waitlist', 'Pick your ticket'],
  ['.call-to-action', 'Become a Partner', 'Become a partner'],
])('in %s, "%s" scrolls to its section, clear of the bars', async (within, name, title) => {
  const page = await browser.open('/?utm_source=news', calm);
  await link(page.locator(within), name).click();
  await expectInView(heading(page, title));
  expect(page.url()).toContain('?utm_source=news#');
});

it('scrolls smoothly, unless the visitor prefers less motion', async () => {
  const page = await browser.open('/');
  const behavior = () => page.evaluate(() => getComputedStyle(document.documentElement).scrollBehavior);
  expect(await behavior()).toBe('smooth');
  await page.emulateMedia(calm);
  expect(await behavior()).toBe('auto');
});

describe('the slideshow', () => {
  const shows = (page: Page, caption: string) =>
    eventually(async () => expect(await page.locator('.slideshow p').innerText()).toBe(caption));

  it('advances every 4 seconds, and comes round again', async () => {
    const page = await openStopped(await browser.newPage(), '/');
    await page.clock.runFor(3999);
    await shows(page, 'Portland Old Town');
    await page.clock.runFor(1);
    for (const caption of [
      "Portland's Finest Food Carts",
      'Portland Restaurant Scene',
      'Portland Café Culture',
      'Cart & Table',
      'Portland Old Town',
    ]) {
      await shows(page, caption);
      await page.clock.runFor(4000);
    }
  });

  it('jumps to a dot’s slide and goes on from there, until it is paused', async () => {
    const page = await openStopped(await browser.newPage(), '/');
    await button(page, 'Show Portland Café Culture').click();
    expect(await page.locator('.slideshow').getByRole('img').getAttribute('src')).toContain('cafe-culture');
    await page.clock.runFor(4000);
    await shows(page, 'Cart & Table');
    await button(page, 'Pause slideshow').click();
    await page.clock.runFor(9000);
    await shows(page, 'Cart & Table');
    await button(page, 'Play slideshow').click();
    await page.clock.runFor(4000);
    await shows(page, 'Portland Old Town');
  });

  it.each([
    ['when the keyboard reaches it', (page: Page) => link(page, 'How it works').press('Tab')],
    ['under reduced motion', (page: Page) => page.emulateMedia(calm)],
  ])('stops %s', async (_, stop) => {
    const page = await openStopped(await browser.newPage(), '/');
    await stop(page);
    await button(page, 'Play slideshow').waitFor();
    await page.clock.runFor(9000);
    await shows(page, 'Portland Old Town');
  });
});

it('the gallery’s buttons filter its items', async () => {
  const page = await browser.open('/', calm);
  const gallery = page.locator('#restaurant-gallery');
  for (const [filter, categories] of Object.entries({
    Featured: ['Featured', 'Featured'],
    'Food Carts': ['Food Carts'],
    Favorites: ['Favorites'],
    All: ['Featured', 'Featured', 'Food Carts', 'Favorites'],
  })) {
    await button(gallery, filter).click();
    expect(await gallery.getByRole('button', { pressed: true }).innerText()).toBe(filter);
    expect(await gallery.locator('li .eyebrow').allTextContents()).toEqual(categories);
  }
});

describe('the plan chooser', () => {
  const selected = (page: Page) =>
    page
      .locator('[name=plan][aria-pressed=true], input[name=plan]')
      .evaluateAll((all: HTMLButtonElement[]) => all.map(({ value }) => value));

  it('shows each plan’s figures', async () => {
    const page = await browser.open('/', calm);
    expect(await page.locator('.plan').allTextContents()).toEqual([
      expect.stringMatching(
        /^Monthly Discovery\$25\.00 per month.*3 gift cards worth \$36 in total.*chocolate maker/,
      ),
      expect.stringMatching(
        /^Quarterly Discovery\$19\.00 per month\$57\.00 every 3 months.*\$108.*24% versus monthly.*Most popular/,
      ),
      expect.stringMatching(
        /^Semi-Annual Discovery\$15\.00 per month\$90\.00 every 6 months.*\$216.*40% versus monthly/,
      ),
    ]);
  });

  it.each([
    ['#waitlist', '#waitlist-form'],
    ['#join', '#join-form'],
  ])('in %s selects everywhere, logs the choice and brings its form into view', async (chooser, form) => {
    const page = await browser.open('/', { viewport: PHONE, ...calm });
    expect(await selected(page)).toEqual(Array(4).fill('quarterly'));
    const logged = page.waitForEvent('console', (message) => message.type() === 'info');
    await page.locator(`${chooser} button[value=monthly]`).click();

    expect((await logged).text()).toBe('Selected plan: monthly');
    expect(await selected(page)).toEqual(Array(4).fill('monthly'));
    await expectInView(page.locator(`${form} [name=name]`));
    await page.keyboard.press('Tab');
    await page.locator(`${form} [name=name]:focus`).waitFor();
    expect(page.url()).toBe(`${site.url}/`);
  });

  it('with scripts off opens the waitlist’s page on that plan', async () => {
    const page = await browser.open('/', { javaScriptEnabled: false, ...calm });
    await button(page, 'Select Plan Semi-Annual Discovery').click();
    await page.waitForURL('**/waitlist?plan=semi-annual');
    expect(await page.locator('select[name=plan]').inputValue()).toBe('semi-annual');
  });
});

it('keeps working after the browser has translated it', async () => {
  const page = await openStopped(await browser.newPage(calm), '/');
  await translate(page);
  const before = await page.getByRole('timer').innerText();
  await page.clock.runFor(1000);
  await eventually(async () => expect(await page.getByRole('timer').innerText()).not.toBe(before));
  await button(page, 'Show Cart & Table').click();
  expect(await page.locator('.slideshow p').innerText()).toBe('Cart & Table');
  await button(page, 'Favorites').click();
  await button(page, 'Select Plan Monthly Discovery').click();
  await button(page, 'Selected Monthly Discovery').waitFor();

  const [form, email] = [page.locator('#waitlist-form'), newEmail()];
  await form.locator('[name=name]').fill('Mara');
  await form.locator('[name=email]').fill(email);
  await button(form, 'Join the Waitlist').click();
  await toast(page, /./).waitFor();
  await site.inbox.next(email);
});

it('nothing shifts as it hydrates, counts down and changes slides', async () => {
  const page = await browser.newPage({ viewport: PHONE });
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => released.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'commit' });
  await page.getByRole('contentinfo').waitFor();
  const shifts = await page.evaluateHandle(async () => {
    await document.fonts.ready;
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    const seen: PerformanceEntry[] = [];
    new PerformanceObserver((list) => seen.push(...list.getEntries())).observe({ type: 'layout-shift' });
    return seen;
  });
  release();
  await page.getByText('Portland Restaurant Scene').waitFor();
  expect(await shifts.evaluate((seen) => seen.length)).toBe(0);
});

it('the bars never cover what the keyboard reaches', async () => {
  const page = await browser.open('/', { viewport: PHONE, ...calm });
  const { bottom } = await boxOf(page.locator('.bars'));
  await link(page, 'Terms of Service').focus();
  const focused = page.locator(':focus');
  while ((await page.locator('.bars :focus').count()) === 0) {
    expect((await boxOf(focused)).top).toBeGreaterThanOrEqual(bottom);
    await page.keyboard.press('Shift+Tab');
  }
});
