import { expect, it } from '@jest/globals';
import type { Page } from 'playwright';
import { hydrated, PHONE, useBrowser } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { expectInView, heading, link } from '../support/screen.js';
import { useSite } from '../support/site.js';

const site = useSite();
const browser = useBrowser(site);
const calm = { reducedMotion: 'reduce' } as const;

const hiddenParts = (page: Page) =>
  page.locator('main > section:not(:visible), footer:not(:visible), .quilt img:not(:visible)').count();

/** Opens a page whose one-second timer waits for `passSecond()`. Like a tab in the background, it may never paint. */
async function openHeld(path: string, { paints = false } = {}) {
  const page = await browser.newPage({ viewport: PHONE, ...calm });
  await page.addInitScript((paints) => {
    if (!paints) PerformanceObserver.prototype.observe = () => undefined;
    const realTimeout = setTimeout;
    Object.assign(window, {
      setTimeout: (task: () => void, ms: number) =>
        ms === 1000 && !('passSecond' in window)
          ? Object.assign(window, { passSecond: task })
          : realTimeout(task, ms),
    });
  }, paints);
  await page.goto(path);
  return page;
}

const scriptsFetched = (page: Page) =>
  page.evaluate(
    () => performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).length,
  );

it('scripts and the lower sections wait for the first paint, but only a second where none comes', async () => {
  const page = await openHeld('/');
  expect(await scriptsFetched(page)).toBe(0);
  expect(await hiddenParts(page)).toBeGreaterThan(0);

  await page.evaluate('passSecond()');
  await hydrated(page);
  expect(await hiddenParts(page)).toBe(0);
});

it('they follow the paint without waiting for that second', async () => {
  const page = await openHeld('/', { paints: true });
  await hydrated(page);
  expect(await hiddenParts(page)).toBe(0);
});

it('other pages go through no steps before their scripts', async () => {
  const page = await browser.newPage({ viewport: PHONE });
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const { opening } = document.documentElement.dataset;
      if (opening) Object.assign(window, { lastStep: opening });
    }).observe(document, { subtree: true, attributeFilter: ['data-opening'] });
  });
  await page.goto('/faq');
  await hydrated(page);
  expect(await page.evaluate('lastStep')).toBe('1');
});

it('a link that is clicked before then finds its section', async () => {
  const page = await openHeld('/');
  await link(page, 'Join').click();
  await expectInView(heading(page, 'Join Our Community'));
});

it('a page that opens at an anchor, or is reloaded, is whole at once', async () => {
  const page = await openHeld('/#join');
  expect(await hiddenParts(page)).toBe(0);
  await expectInView(heading(page, 'Join Our Community'));

  const reloaded = await openHeld('/');
  await reloaded.reload();
  expect(await hiddenParts(reloaded)).toBe(0);
});

it('a reload and Back return to where the visitor was', async () => {
  const page = await browser.open('/', { viewport: PHONE, ...calm });
  await page.evaluate(() => scrollTo(0, 4000));
  await page.reload();
  await eventually(async () => expect(await page.evaluate(() => scrollY)).toBe(4000));
  await page.goto('/faq');
  await page.goBack();
  await eventually(async () => expect(await page.evaluate(() => scrollY)).toBe(4000));
});
