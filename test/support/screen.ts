import { expect } from '@jest/globals';
import type { Locator, Page } from 'playwright';
import { hydrated } from './browser.js';
import { eventually } from './eventually.js';

/** Opens a page whose clock stands still, until the test moves it. */
export async function openStopped(page: Page, path: string, now = Date.now()) {
  await page.clock.install({ time: now - 60_000 });
  await page.clock.pauseAt(now);
  await page.goto(path);
  await hydrated(page);
  return page;
}

export const boxOf = (element: Locator) =>
  element.evaluate((node) => {
    const { top, right, bottom, left } = node.getBoundingClientRect();
    return { top, right, bottom, left };
  });

/** Waits until all of an element is on the screen, and below the fixed bars. */
export const expectInView = (element: Locator) =>
  eventually(async () => {
    const page = element.page();
    const [{ top, bottom }, bars] = await Promise.all([boxOf(element), boxOf(page.locator('.bars'))]);
    expect(top).toBeGreaterThanOrEqual(bars.bottom);
    expect(bottom).toBeLessThanOrEqual(page.viewportSize()?.height ?? 0);
  });

/** Looks at a page as it would be printed. Playwright cannot ask that of a stock Firefox. */
export async function inPrint(page: Page, look: () => Promise<void>) {
  if (process.env.TEST_FIREFOX) return;
  await page.emulateMedia({ media: 'print' });
  await look();
  await page.emulateMedia({ media: null });
}

/** Replaces what a field holds. In Firefox, Playwright's `fill` alone adds to an email field's text. */
export async function retype(field: Locator, text: string) {
  if (process.env.TEST_FIREFOX) await field.clear();
  await field.fill(text);
}

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
export const link = (within: Page | Locator, name: string) => within.getByRole('link', { name, exact: true });
export const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

/** Swaps every text node for other elements, as a browser's translation does. */
export const translate = (page: Page) =>
  page.evaluate(() => {
    for (const parent of document.querySelectorAll('#root :not(textarea, option, noscript)')) {
      for (const node of [...parent.childNodes].filter((child) => child instanceof Text)) {
        node.replaceWith(Object.assign(document.createElement('span'), { textContent: node.textContent }));
      }
    }
  });
