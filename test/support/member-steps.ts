import type { Page } from 'playwright';
import { button, heading, retype } from './screen.js';

/** Fills fields in by their labels. */
export async function type(page: Page, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) {
    await retype(page.getByRole('main').getByLabel(label, { exact: true }), text);
  }
}

export const press = (page: Page, name: string) => button(page.getByRole('main'), name).click();

/** Clicks a link, and waits until its page has loaded. */
export async function follow(page: Page, name: string) {
  const link = page.getByRole('main').getByRole('link', { name, exact: true });
  const href = (await link.getAttribute('href')) ?? '';
  await link.click();
  await page.waitForURL(href);
}

export const headingIs = (page: Page, name: string) => heading(page, name).waitFor();
