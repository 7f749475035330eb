import { describe, expect, it } from '@jest/globals';
import type { BrowserContextOptions, Page } from 'playwright';
import { createAccount, signIn } from '../support/accounts.js';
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
import { OTHER_HOST } from '../support/launch.js';
import { newEmail } from '../support/samples.js';
import { boxOf, button, expectInView, heading, link, openStopped } from '../support/screen.js';
import { useSite } from '../support/site.js';

// Portland's clocks go forward on 14 March 2032.
const site = useSite({ COUNTDOWN_TO: '2032-03-15' });
const browser = useBrowser(site);

async function openAs(role: 'member' | 'operator', path: string, options?: BrowserContextOptions) {
  const page = await browser.newPage({ reducedMotion: 'reduce', ...options });
  await signIn(page, await createAccount(site, { role }));
  await page.goto(path);
  await hydrated(page);
  return page;
}

describe('the launch banner', () => {
  const reads = (page: Page, digits: string) =>
    eventually(async () =>
      expect((await page.getByRole('timer').locator('b').allInnerTexts()).join(':')).toBe(digits),
    );

  it.each(['Asia/Tokyo', 'America/Los_Angeles'])(
    'counts to Portland’s midnight from %s, and stops at zero',
    async (timezoneId) => {
      const tab = await browser.newPage({ timezoneId, reducedMotion: 'reduce' });
      const page = await openStopped(tab, '/', Date.parse('2032-03-13T00:00-08:00'));
      await page.getByText('Next cards ship Mar 15').waitFor();
      await reads(page, '01:23:00:00');
      await page.clock.runFor(1000);
      await reads(page, '01:22:59:59');
      await page.clock.fastForward('48:00:00');
      await reads(page, '00:00:00:00');
    },
  );

  it.each([PHONE, DESKTOP])(
    'at $width px gives its space back when closed, and never flashes back',
    async (viewport) => {
      const page = await browser.open('/', { viewport });
      const contentTop = async () => (await boxOf(page.getByRole('main'))).top;
      const [before, banner] = [await contentTop(), await boxOf(page.locator('.banner'))];
      expect(before).toBeLessThanOrEqual(120);
      await button(page, 'Close banner').click();
      expect(await contentTop()).toBe(before - banner.bottom);
      expect(await page.evaluate(() => localStorage.getItem('launchBannerState'))).toBe('dismissed');

      // With the bundle held back, only the HTML can be hiding it.
      await page.route('**/assets/*.js', () => undefined);
      await page.reload({ waitUntil: 'commit' });
      await page.getByRole('main').waitFor();
      expect(await page.locator('.banner').isVisible()).toBe(false);
    },
  );

  it('still closes where storage throws', async () => {
    const page = await browser.newPage();
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new Error('Storage is off');
        },
      }),
    );
    await page.goto('/');
    await hydrated(page);
    await button(page, 'Close banner').click();
    await page.locator('.banner').waitFor({ state: 'hidden' });
  });
});

describe('the header', () => {
  const items = (page: Page) => page.locator('.header .menu__item:visible').allTextContents();
  const SITE = ['How It Works', 'Benefits', 'FAQ'];
  const MEMBER = [...SITE, 'Share', expect.stringMatching(/^Customer Portal/), 'Account'];

  it('turns translucent past 10 px', async () => {
    const page = await browser.open('/', { reducedMotion: 'reduce' });
    for (const [y, alpha] of [
      [11, '0.92'],
      [10, '0'],
    ] as const) {
      await page.evaluate((top) => scrollTo(0, top), y);
      await eventually(async () => {
        const color = await page
          .locator('.header')
          .evaluate((header) => getComputedStyle(header).backgroundColor);
        expect(/([\d.]+)\)$/.exec(color)?.[1]).toBe(alpha);
      });
    }
  });

  it('offers a visitor Sign In', async () => {
    const page = await browser.open('/');
    expect(await items(page)).toEqual([...SITE, 'Sign In']);
    expect(await link(page, 'Sign In').getAttribute('href')).toBe('/auth');
  });

  it('offers a member the portal in a new tab, and signs them out', async () => {
    const page = await openAs('member', '/');
    expect(await items(page)).toEqual([...MEMBER, 'Sign Out']);
    const opened = page.context().waitForEvent('page');
    await page.getByRole('link', { name: 'Customer Portal' }).click();
    await heading(await opened, 'Billing is not open yet').waitFor();
    await button(page, 'Sign Out').click();
    await link(page, 'Sign In').waitFor();
  });

  it('leads to the waitlist from public pages, and a member’s own have neither that, the countdown nor the logo form', async () => {
    const page = await openAs('member', '/');
    const offers = () =>
      page
        .locator('.bars')
        .getByRole('link', { name: /^(Subscribe|Join)$/ })
        .allInnerTexts();
    expect(await offers()).toEqual(['Subscribe', 'Join']);
    for (const path of ['/account', '/account/cards', '/membership/link']) {
      await page.goto(path);
      expect(await offers()).toEqual([]);
      expect(await page.locator('.banner, #logo-popover').count()).toBe(0);
    }
  });

  it('also offers an operator the desk, and fits at every width', async () => {
    const page = await openAs('operator', '/');
    expect(await items(page)).toEqual([...MEMBER, 'Desk', 'Sign Out']);
    for (const width of [320, 768, 1024, 1190, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      expect((await boxOf(page.locator('.header .wrap > :visible').last())).right).toBeLessThanOrEqual(width);
    }
  });

  it('in public view shows a badge and no account control, even to a member', async () => {
    const page = await openAs('member', '/share');
    expect(await items(page)).toEqual(SITE);
    await link(page, 'Join').click();
    expect(page.url()).toBe(`${site.url}/share#join`);
    await page.setViewportSize(PHONE);
    await page.getByText('Public View').waitFor();
  });

  it.each(withAndWithoutScripts)('has a menu on a phone, $mode', async ({ javaScriptEnabled }) => {
    const page = await browser.open('/faq', { viewport: PHONE, reducedMotion: 'reduce', javaScriptEnabled });
    expect(await items(page)).toEqual([]);
    await button(page, 'Menu').press('Enter');
    expect(await items(page)).toEqual([...SITE, 'Sign In']);
    await page.keyboard.press('Escape');
    expect(await items(page)).toEqual([]);
    await button(page, 'Menu').click();
    await link(page.locator('.header'), 'How It Works').click();
    await page.waitForURL('**/#how-it-works');
    await expectInView(heading(page, 'From your inbox to a table across town'));
  });

  it('closes the menu on a link within the page, and when the keyboard leaves it', async () => {
    const page = await browser.open('/', { viewport: PHONE, reducedMotion: 'reduce' });
    await button(page, 'Menu').click();
    await link(page, 'Benefits').click();
    expect(await items(page)).toEqual([]);
    await button(page, 'Menu').click();
    await link(page, 'Sign In').press('Tab');
    expect(await items(page)).toEqual([]);
  });
});

it.each([
  ['Email the logo', 'Send the logo to'],
  ['Share', 'Share link'],
])('“%s” moves the focus into its panel, and Escape brings it back', async (opener, field) => {
  const page = await openAs('member', '/faq');
  const focused = page.locator(':focus');
  await button(page, opener).press('Enter');
  await page.getByLabel(field).and(focused).waitFor();
  await page.keyboard.press('Escape');
  await button(page, opener).and(focused).waitFor();
});

describe('the share popover', () => {
  it.each([PHONE, DESKTOP])('at $width px copies the public link', async (viewport) => {
    const page = await openAs('member', '/faq', {
      viewport,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    if (viewport === PHONE) await button(page, 'Menu').click();
    await button(page, 'Share').click();
    await page.getByText('Anyone with the link can view the site without logging in.').waitFor();
    expect(await page.getByLabel('Share link').isEditable()).toBe(false);
    await expectAccessible(page);
    await button(page, 'Copy').click();
    await toast(page, /Link copied!.*Share link copied to clipboard/).waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.url}/share`);
  });

  it('selects the link where there is no clipboard', async () => {
    const page = await browser.open(`${site.url.replace('127.0.0.1', OTHER_HOST)}/auth`);
    const { email, password } = await createAccount(site);
    await page.locator('main [name=email]:visible').fill(email);
    await page.locator('main [name=password]:visible').fill(password);
    await page.keyboard.press('Enter');
    await button(page, 'Share').waitFor();
    await hydrated(page);
    await button(page, 'Share').click();
    await button(page, 'Copy').click();
    await page.getByText('The link is selected for you to copy.').waitFor();
    expect(await page.evaluate(() => String(getSelection()))).toBe(`${site.url}/share`);
    expect(await toast(page, 'Link copied!').count()).toBe(0);
  });
});

describe.each(withAndWithoutScripts)('the logo form $mode', ({ javaScriptEnabled }) => {
  const field = (page: Page) => page.getByRole('textbox', { name: 'Send the logo to' });
  const send = (page: Page) => button(page, 'Send Logo').click();

  async function openForm() {
    const page = await browser.open('/', { javaScriptEnabled, reducedMotion: 'reduce' });
    await button(page, 'Email the logo').click();
    return page;
  }

  it('sends nothing without an address, then mails the logo, closes and clears', async () => {
    const [page, email] = [await openForm(), newEmail()];
    const posts: (string | null)[] = [];
    page.on('request', (request) => request.method() === 'POST' && posts.push(request.postData()));
    for (const typed of ['', 'not an address', email]) {
      await field(page).fill(typed);
      await send(page);
    }
    await toast(page, `Email SentThe logo was sent to ${email}.`).waitFor();
    expect(posts).toEqual([`email=${encodeURIComponent(email)}`]);
    await site.inbox.next(email);
    expect(await field(page).count()).toBe(0);
    await button(page, 'Email the logo').press('Enter');
    expect(await field(page).inputValue()).toBe('');
  });

  it('says when it failed, and keeps the address', async () => {
    browser.expectErrors(/status of 503/);
    const [page, email] = [await openForm(), newEmail()];
    await field(page).fill(email);
    await site.database.whileDown(async () => {
      await send(page);
      await toast(page, 'Failed to send logo. Please try again.').waitFor();
    });
    expect(await field(page).inputValue()).toBe(email);
  });
});
