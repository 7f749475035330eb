import { AxeBuilder } from '@axe-core/playwright';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from 'playwright';
import { newAddress, type Site } from './site.js';

export const PHONE = { width: 375, height: 667 };
export const DESKTOP = { width: 1280, height: 800 };

/** A name for the site that the browser treats as any other plain-HTTP host, and not as localhost. */
export const OTHER_HOST = 'club.test';

/**
 * Chromium for the tests of a file. A test fails on any console error or warning that it did not expect,
 * and on any request to another host but `otherUrl`, a stand-in's.
 */
export function useBrowser(site: Pick<Site, 'url'>, otherUrl = () => site.url) {
  let browser: Browser;
  let contexts: BrowserContext[] = [];
  let problems: string[] = [];
  let expected: RegExp[] = [];

  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: process.env.TEST_CHROMIUM,
      args: [`--host-resolver-rules=MAP ${OTHER_HOST} 127.0.0.1`],
    });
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
      if (['error', 'warning'].includes(message.type())) problems.push(message.text());
    });
    context.on('request', (request) => {
      const { protocol, port } = new URL(request.url());
      if (protocol.startsWith('http') && ![site.url, otherUrl()].some((url) => new URL(url).port === port))
        problems.push(`Requested ${request.url()}`);
    });
    return context.newPage();
  }

  return {
    newPage,
    /** Opens a page, and waits until its controls work. */
    async open(path: string, options: BrowserContextOptions = {}) {
      const page = await newPage(options);
      await page.goto(path);
      if (options.javaScriptEnabled !== false) await hydrated(page);
      return page;
    },
    /** Lets this test's console hold errors like these. Chromium logs one for each 4xx or 5xx answer. */
    expectErrors: (...patterns: RegExp[]) => void expected.push(...patterns),
  };
}

export const hydrated = (page: Page) => page.locator('html.hydrated').waitFor({ state: 'attached' });

export const toast = (page: Page, text: string | RegExp) => page.locator('.toast', { hasText: text });

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'target-size': { enabled: true } } })
    .analyze();
  expect(violations.map(({ id, nodes }) => ({ id, at: nodes.map(({ html }) => html) }))).toEqual([]);
}

/** For `describe.each` and `it.each`. */
export const withAndWithoutScripts = [
  { mode: 'with scripts', javaScriptEnabled: true },
  { mode: 'with scripts off', javaScriptEnabled: false },
];
