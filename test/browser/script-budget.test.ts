import { beforeAll, expect, it } from '@jest/globals';
import type { Response } from 'playwright';
import { createAccount, signIn, type TestAccount } from '../support/accounts.js';
import { hydrated, useBrowser } from '../support/browser.js';
import { useSite } from '../support/site.js';

const BUDGET_BYTES = 80_000;

/** Desk and account code gives itself away by the routes that it links and posts to. */
const PRIVATE_ROUTES = /\/(admin|account)\/|\/auth\/sign-(in|up)/;

const site = useSite();
const browser = useBrowser(site);

let operator: TestAccount;
beforeAll(async () => {
  operator = await createAccount(site, { role: 'operator' });
});

/** Every script that Chromium fetched for the page, as it came over the wire. */
async function scriptsOf(path: string, account?: TestAccount) {
  const page = await browser.newPage();
  if (account) await signIn(page, account);
  const responses: Response[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') responses.push(response);
  });
  await page.goto(path);
  await hydrated(page);
  return Promise.all(
    responses.map(async (response) => ({
      path: new URL(response.url()).pathname,
      headers: response.headers(),
      hasReferrals: (await response.text()).includes('Bring a friend'),
      isPrivate: PRIVATE_ROUTES.test(await response.text()),
    })),
  );
}

it.each([
  ['a visitor', () => undefined],
  ['an operator', () => operator],
])('the home page gives %s at most 80 KB of scripts, and no desk or account code', async (_, account) => {
  const scripts = await scriptsOf('/', account());
  const bytes = scripts.reduce((sum, { headers }) => sum + Number(headers['content-length']), 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  expect(scripts.filter(({ isPrivate }) => isPrivate).map(({ path }) => path)).toEqual([]);
  // Other pages share this section, which is no reason for the home page to load it.
  expect(scripts.filter(({ hasReferrals }) => hasReferrals).map(({ path }) => path)).toEqual([]);
  for (const { headers } of scripts) {
    expect(headers).toMatchObject({
      'content-encoding': 'br',
      'cache-control': 'public, max-age=31536000, immutable',
    });
  }
});

it.each([
  ['/auth', () => undefined],
  ['/account', () => operator],
  ['/admin', () => operator],
])('the code of %s would be recognized if it strayed', async (path, account) => {
  expect((await scriptsOf(path, account())).some(({ isPrivate }) => isPrivate)).toBe(true);
});
