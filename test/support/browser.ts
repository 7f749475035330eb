import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright';
import { expectAccessible } from './accessibility.js';
import { signIn, type TestAccount } from './accounts.js';
import { launchBrowser } from './launch.js';
import { newAddress, type Site } from './site.js';

export { expectAccessible };

export const PHONE = { width: 375, height: 667 };
export const DESKTOP = { width: 1280, height: 800 };
export const calm = { reducedMotion: 'reduce' } as const;

/**
 * A browser for the tests of a file. A test fails on any console error or warning that it did not expect,
 * and on any request to another host but `otherUrl`, a stand-in's.
 */
export function useBrowser(site: Pick<Site, 'url'>, otherUrl = () => site.url) {
  let browser: Browser;
  let contexts: BrowserContext[] = [];
  let problems: string[] = [];
  let expected: RegExp[] = [];

  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    const unexpected = problems.filter((problem) => !expected.some((pattern) => pattern.test(problem)));
    [contexts, problems, expected] = [[], [], []];
    expect(unexpected).toEqual([]);
  });

  /** A blank tab in a browser profile of its own. */
  async function newPage(options: BrowserContextOptions = {}) {
    const context = await browser.newContext({
      baseURL: site.url,
      viewport: DESKTOP,
      extraHTTPHeaders: { 'X-Forwarded-For': newAddress() },
      ...options,
    });
    contexts.push(context);
    context.setDefaultTimeout(20_000);
    context.on('weberror', (error) => problems.push(String(error.error())));
    context.on('console', (message) => {
      // For a failed request, only the location says what was asked for.
      if (['error', 'warning'].includes(message.type()))
        problems.push(`${message.text()} (at ${message.location().url})`);
    });
    context.on('request', (request) => {
      const { protocol, port } = new URL(request.url());
      if (protocol.startsWith('http') && ![site.url, otherUrl()].some((url) => new URL(url).port === port))
        problems.push(`Requested ${request.url()}`);
    });
    return context.newPage();
  }

  async function visit(page: Page, path: string, { javaScriptEnabled = true }: BrowserContextOptions) {
    await page.goto(path);
    if (javaScriptEnabled) await hydrated(page);
    return page;
  }

  return {
    newPage,
    /** Opens a page, and waits until its controls work. */
    open: async (path: string, options: BrowserContextOptions = {}) =>
      visit(await newPage(options), path, options),
    /** Like `open`, in a browser that has signed in. */
    async openAs(account: TestAccount, path: string, options: BrowserContextOptions = {}) {
      const page = await newPage(options);
      await signIn(page, account);
      return visit(page, path, options);
    },
    /** Lets this test's console hold errors like these. Chromium logs one for each 4xx or 5xx answer. */
    expectErrors: (...patterns: RegExp[]) => void expected.push(...patterns),
  };
}

export const hydrated = (page: Page) => page.locator('html.hydrated').waitFor({ state: 'attached' });

/** On a phone and on a desktop, the page passes axe and does not scroll sideways. */
export async function expectAccessibleAndToFit(page: Page) {
  for (const viewport of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    await expectAccessible(page);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect({ url: page.url(), width }).toEqual({ url: page.url(), width: viewport.width });
  }
}

export const toast = (page: Page, text: string | RegExp) => page.locator('.toast', { hasText: text });

/** For `describe.each` and `it.each`. */
export const withAndWithoutScripts = [
  { mode: 'with scripts', javaScriptEnabled: true },
  // Playwright cannot turn a stock Firefox's scripts off.
  ...(process.env.TEST_FIREFOX ? [] : [{ mode: 'with scripts off', javaScriptEnabled: false }]),
];
