import { describe, expect, it } from '@jest/globals';
import type { BrowserContextOptions, Locator, Page } from 'playwright';
import { createAccount, signIn, type TestAccount } from '../support/accounts.js';
import { calm, hydrated, PHONE, toast, useBrowser, withAndWithoutScripts } from '../support/browser.js';
import { apply, personOf } from '../support/desk.js';
import { linkIn } from '../support/inbox.js';
import { membershipAt } from '../support/members.js';
import { usePayingClub } from '../support/paying.js';
import { button, heading } from '../support/screen.js';
import { pick, stockedPartners, thisShipment } from '../support/shipments.js';

const { site, desk, stripe } = usePayingClub();
const browser = useBrowser(site, () => stripe.url);

async function open(path: string, account?: TestAccount, options: BrowserContextOptions = {}) {
  account ??= await createAccount(site, { role: 'operator' });
  return browser.openAs(account, path, { ...calm, viewport: PHONE, ...options });
}

async function member() {
  const account = await createAccount(site);
  const { path } = await personOf(site, account.email);
  await desk.post(`${path}/months`, { months: 3, reason: 'Paid in cash' }).expect(200);
  return { ...account, path };
}
const standingOf = async (person: { path: string }) => (await membershipAt(desk, person)).summary?.standing;

/** No page loads, so the open tab is not told. */
async function switchTo(page: Page, account: TestAccount) {
  await page.context().clearCookies();
  await signIn(page, account);
}

describe.each(withAndWithoutScripts)('$mode, a membership page', ({ javaScriptEnabled }) => {
  it.each([
    ['/membership', 'Pause'],
    ['/membership/plans', 'Continue to payment'],
  ])('at %s does nothing for an account that signed in later', async (path, label) => {
    browser.expectErrors(/status of 409/);
    const [first, second] = [await member(), await member()];
    const page = await open(path, first, { javaScriptEnabled });
    await switchTo(page, second);
    await button(page, label).click();
    await page.getByRole('main').getByText('signed in to another account').waitFor();
    expect([await standingOf(first), await standingOf(second)]).toEqual(['member', 'member']);
  });

  it('whose session has ended says so, and pauses once signed in again', async () => {
    const account = await member();
    const page = await open('/membership', account, { javaScriptEnabled });
    await page.context().clearCookies();
    browser.expectErrors(/status of 401/);
    await button(page, 'Pause').click();
    await toast(page, 'You are signed out').waitFor();
    await signIn(page, account);
    await page.goto('/membership');
    await button(page, 'Pause').click();
    await heading(page, 'Your membership is paused').waitFor();
  });
});

it('a membership page from a mailed link acts for its own member, whoever is signed in', async () => {
  const [first, second] = [await member(), await member()];
  const { path } = linkIn(await site.inbox.next(first.email, /^Welcome/), '/membership');
  const page = await open(path, first);
  await switchTo(page, second);
  await button(page, 'Pause').click();
  await heading(page, 'Your membership is paused').waitFor();
  expect([await standingOf(first), await standingOf(second)]).toEqual(['paused', 'member']);
});

it('an old shipment page undoes neither the partners nor the approval of another operator', async () => {
  browser.expectErrors(/status of 409/);
  const [mine, theirs] = await stockedPartners(site, 1, 1);
  if (!mine || !theirs) throw new Error('Two partners were asked for');
  const path = thisShipment(site);
  const page = await open(path);
  await page.getByRole('checkbox', { name: mine.name }).check();
  for (const meanwhile of [
    () => pick(desk, path, [theirs]),
    () => desk.post(`${path}/approval`).expect(200),
  ]) {
    await meanwhile();
    await button(page, 'Save the partners').click();
    const reload = page.getByRole('link', { name: 'See how things stand now' });
    await reload.waitFor();
    await Promise.all([page.waitForEvent('load'), reload.click()]);
    await page.getByText('We kept what you entered').waitFor();
  }
  expect(await desk.props(path)).toMatchObject({ chosen: [theirs.id], state: 'approved' });
  await button(page, 'Save the partners').click();
  await toast(page, 'Picked a shipment’s partners').waitFor();
  expect(await page.getByRole('checkbox', { checked: true }).count()).toBe(2);
});

it('a link in a mail’s preview opens in a tab of its own', async () => {
  // A preview's links hold no real token.
  browser.expectErrors(/status of 410/);
  const page = await open('/admin/mail/templates?kind=wallet-link');
  const link = page.frameLocator('iframe').getByRole('link', { name: 'See all my cards' });
  const [opened] = await Promise.all([page.context().waitForEvent('page'), link.click()]);
  await hydrated(opened);
  expect(new URL(opened.url()).pathname).toBe('/cards/wallet');
});

describe('a double click on a slow line posts once', () => {
  /** The second click comes once the first post has left, and before it is answered. */
  async function doubleClick(target: Locator, path: string) {
    const page = target.page();
    let posts = 0;
    const clickedTwice = page.waitForEvent('console', (message) => message.text() === 'Clicked twice');
    await page.route(path, async (route) => {
      posts++;
      await clickedTwice;
      await route.continue();
    });
    await target.evaluate((element: HTMLElement) => {
      element.click();
      setTimeout(() => {
        element.click();
        console.info('Clicked twice');
      }, 150);
    });
    return () => posts;
  }

  it('on Show the code', async () => {
    const [partner] = await stockedPartners(site, 1);
    const [code] = await site.sql<{ id: string }>('SELECT id FROM card_codes WHERE partner_id = $1', [
      partner?.id,
    ]);
    const page = await open(`/admin/codes/${code?.id}`);
    const posts = await doubleClick(button(page, 'Show the code'), '**/look');
    expect(await page.locator('.revealed-code').innerText()).toBe(partner?.codes[0]);
    expect(posts()).toBe(1);
    expect(await site.sql('SELECT FROM activity_lines WHERE subject_id = $1', [partner?.id])).toHaveLength(1);
  });

  it('on erasing one’s data', async () => {
    const { email } = await apply(site);
    await site.post('/my-data', { email }).expect(200);
    const page = await browser.open(
      linkIn(await site.inbox.next(email, /^Your data/), '/my-data/choices').path,
    );
    await page.getByText('Erase it all').click();
    const posts = await doubleClick(button(page, 'Yes, erase everything'), '**/erasure');
    await toast(page, 'Erased').waitFor();
    expect(posts()).toBe(1);
  });
});
