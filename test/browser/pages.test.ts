import { describe, expect, it } from '@jest/globals';
import {
  calm,
  DESKTOP,
  expectAccessible,
  expectAccessibleAndToFit,
  PHONE,
  useBrowser,
  withAndWithoutScripts,
} from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { button, expectInView, heading, link } from '../support/screen.js';
import { useSite } from '../support/site.js';

const site = useSite();
const browser = useBrowser(site);

const PAGES = [
  '/',
  '/share',
  '/faq#expiry',
  '/privacy-policy',
  '/terms-of-service',
  '/customer-portal',
  '/logo-email',
  '/no-such-page',
];

describe.each(PAGES)('%s', (path) => {
  it('passes axe on a phone and a desktop, and never scrolls sideways', async () => {
    if (path === '/no-such-page') browser.expectErrors(/status of 404|^404: there is no page/);
    const page = await browser.open(path, calm);
    await expectAccessibleAndToFit(page);
    for (const width of [320, 480, 640, 736, 768, 960, 1024, 1920]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
});

it.each([
  ['Menu', PHONE],
  ['Email the logo', PHONE],
  ['Email the logo', DESKTOP],
])('passes axe with "%s" open at %j', async (name, viewport) => {
  const page = await browser.open('/faq', { viewport, ...calm });
  await button(page, name).click();
  await page.locator(':popover-open').waitFor();
  await expectAccessible(page);
});

describe.each(withAndWithoutScripts)('the FAQ $mode', ({ javaScriptEnabled }) => {
  it('opens one answer at a time, which can be closed again', async () => {
    const page = await browser.open('/faq', { javaScriptEnabled, ...calm });
    const [questions, open] = [page.locator('summary'), page.locator('details[open] summary')];
    expect(await questions.count()).toBe(11);
    await questions.nth(0).click();
    await questions.nth(2).press('Enter');
    expect(await open.allInnerTexts()).toEqual(['What’s the catch?']);
    await questions.nth(2).click();
    expect(await open.count()).toBe(0);
  });

  it('opens the answer that a link points to, from this page too', async () => {
    const page = await browser.open('/faq#multiple-accounts', {
      javaScriptEnabled,
      viewport: PHONE,
      ...calm,
    });
    await expectInView(heading(page, 'Can I have more than one account?'));
    await page.getByText('up to 2 subscription accounts per billing address').waitFor();
    for (const [name, question] of [
      ['Gift Cards', 'Where do the gift cards come from?'],
      ['About Us', 'How do you select the cards?'],
    ] as const) {
      await link(page, name).click();
      await eventually(async () =>
        expect(await page.locator('details[open] summary').innerText()).toBe(question),
      );
    }
  });

  it('links the support address within an answer', async () => {
    const page = await browser.open('/faq#suggest', { javaScriptEnabled, ...calm });
    const answer = page.locator('#suggest');
    expect(await answer.getByRole('link').getAttribute('href')).toBe('mailto:support@example.com');
    expect(await answer.innerText()).toContain('order to support@example.com. If');
  });

  it('ends with a way to the waitlist', async () => {
    const page = await browser.open('/faq', { javaScriptEnabled, ...calm });
    await heading(page, 'Get Started').waitFor();
    await link(page, 'Join Waitlist').click();
    await page.waitForURL('**/#waitlist');
    await expectInView(heading(page, 'Pick your ticket'));
  });
});

describe('failures', () => {
  it('an unknown path is logged, and offers the way home', async () => {
    browser.expectErrors(/status of 404|^404: there is no page/);
    const page = await browser.newPage();
    const logged = page.waitForEvent('console', (message) => message.text().includes('/no/such/page'));
    expect((await page.goto('/no/such/page'))?.status()).toBe(404);
    await logged;
    await heading(page, 'Oops! Page not found').waitFor();
    await link(page, 'Return to Home').click();
    await page.waitForURL(`${site.url}/`);
  });

  it('a failed start says so, and leaves the page readable', async () => {
    browser.expectErrors(/A broken page/);
    const page = await browser.newPage();
    await page.route('**/assets/home.page-*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("A broken page")' }),
    );
    await page.goto('/');
    await expectInView(page.getByRole('alert').getByText('An error occurred while loading the application'));
    await heading(page, 'Join Our Community').waitFor();
  });

  it('a missing root element is only logged', async () => {
    browser.expectErrors(/root element is missing/);
    const page = await browser.newPage();
    await page.addInitScript(() =>
      document.addEventListener('readystatechange', () => document.getElementById('root')?.remove()),
    );
    const logged = page.waitForEvent(
      'console',
      (message) => message.text() === 'The root element is missing',
    );
    await page.goto('/');
    await logged;
    expect(await page.locator('body').innerText()).toBe('');
  });
});
