import { expect, it } from '@jest/globals';
import { createAccount, signIn, signUp, submit } from '../support/accounts.js';
import {
  expectAccessible,
  hydrated,
  PHONE,
  toast,
  useBrowser,
  withAndWithoutScripts,
} from '../support/browser.js';
import { apply } from '../support/desk.js';
import { dumpOf } from '../support/dump.js';
import { eventually } from '../support/eventually.js';
import { linkIn } from '../support/inbox.js';
import { useSite } from '../support/site.js';
import { joinWaitlist } from '../support/waitlist.js';

const site = useSite();
const browser = useBrowser(site);

async function someoneWhoDidEverything() {
  const { email } = await apply(site, {
    contactName: 'Zoë Quillfeather',
    restaurantName: 'Phở Café',
    marketingConsent: true,
  });
  await joinWaitlist(site, { email, name: 'Zoë Quillfeather', marketingConsent: true });
  const { client, token } = await signUp(site, { email });
  await submit(client, '/auth/confirmation', { token }).expect(200);
  await site.post('/logo-email', { email }).expect(200);
  await site.mailSettled();
  expect(await dumpOf(site)).toContain(email);
  return email;
}

const expectNoTrace = (email: string) =>
  eventually(async () => expect(await dumpOf(site)).not.toMatch(new RegExp(`${email}|Quillfeather|Phở`)));

it.each(withAndWithoutScripts)(
  'an operator finds a person with one search, and erases them with one confirmation, $mode',
  async ({ javaScriptEnabled }) => {
    const email = await someoneWhoDidEverything();
    const page = await browser.newPage({ javaScriptEnabled });
    await signIn(page, await createAccount(site, { role: 'operator' }));
    await page.goto('/admin/people');
    await page.getByRole('searchbox').fill('cafe zoe');
    await page.keyboard.press('Enter');
    await page.waitForURL(/q=cafe/);
    expect(await page.locator('tbody tr').count()).toBe(1);
    await page.getByRole('link', { name: email }).click();
    const time = await page
      .locator('.timeline__time')
      .first()
      .evaluate((cell) => {
        const text = document.createRange();
        text.selectNodeContents(cell);
        return { lines: text.getClientRects().length, fits: cell.scrollWidth <= cell.clientWidth };
      });
    expect(time).toEqual({ lines: 1, fits: true });
    await page.getByText('Erase this person').click();
    expect(await page.locator('.holdings li').allTextContents()).toEqual([
      expect.stringContaining(email),
      expect.stringContaining('The account'),
      'The application for Phở Café',
      'The record of 5 emails',
      expect.stringContaining('The waitlist entry'),
    ]);
    if (javaScriptEnabled) await expectAccessible(page);

    await page.getByRole('button', { name: 'Yes, erase them' }).click();
    await toast(page, 'Erased a person').waitFor();
    await site.inbox.next(email, /was deleted/);
    await expectNoTrace(email);
  },
);

it('a person on a phone asks for a link, downloads their data and erases it', async () => {
  const email = await someoneWhoDidEverything();
  const page = await browser.open('/my-data', { viewport: PHONE });
  await page.getByRole('main').getByLabel('Email').fill(email);
  await page.getByRole('button', { name: 'Send the link' }).click();
  await page.goto(linkIn(await site.inbox.next(email, /^Your data/), '/my-data/choices').url);
  await hydrated(page);
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download it all' }).click();
  expect((await download).suggestedFilename()).toBe('cart-and-table-data.json');
  await page.getByText('Erase it all').click();
  await page.getByRole('button', { name: 'Yes, erase everything' }).click();
  await toast(page, 'Erased').waitFor();
  await expectNoTrace(email);
});
