import { expect, it } from '@jest/globals';
import { calm, hydrated, PHONE, useBrowser } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { expectInView, heading, link } from '../support/screen.js';
import { useSite } from '../support/site.js';

const site = useSite();
const browser = useBrowser(site);

/** Opens a page whose scripts never arrive. */
async function openWithoutBundle(path: string) {
  const page = await browser.newPage({ viewport: PHONE, ...calm });
  await page.route('**/assets/*.js', () => undefined);
  await page.goto(path, { waitUntil: 'commit' });
  await page.locator('footer').waitFor();
  return page;
}

it('the whole page is painted, and its links work, before any script has arrived', async () => {
  const page = await openWithoutBundle('/');
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
  expect(await page.locator('main > section:not(:visible)').count()).toBe(0);
  await link(page, 'Join').click();
  await expectInView(heading(page, 'Join Our Community'));
});

it('scripts are fetched at a lower priority than the font and the first picture', async () => {
  const page = await browser.newPage({ viewport: PHONE });
  const devtools = await page.context().newCDPSession(page);
  const requests: { url: string; initialPriority: string }[] = [];
  devtools.on('Network.requestWillBeSent', ({ request }) => requests.push(request));
  await devtools.send('Network.enable');
  await page.goto('/');
  await hydrated(page);
  const priorities = (file: RegExp) => [
    ...new Set(requests.filter(({ url }) => file.test(url)).map(({ initialPriority }) => initialPriority)),
  ];
  expect(priorities(/\.js$/)).toEqual(['Low']);
  expect(priorities(/\.woff2$|old-town/)).toEqual(['High']);
});

it('scripts wait for the first picture, but not for one that never comes', async () => {
  const page = await browser.newPage({ viewport: PHONE });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.route('**/assets/old-town-*', () => undefined);
  const scripts: string[] = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  await page.evaluate(
    () =>
      new Promise<void>((done) =>
        new PerformanceObserver(() => done()).observe({ type: 'paint', buffered: true }),
      ),
  );
  expect(scripts).toEqual([]);
  await page.clock.resume();
  await hydrated(page);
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
