import { expect, it } from '@jest/globals';
import { createAccount, signIn } from '../support/accounts.js';
import { expectAccessibleAndToFit, hydrated, PHONE, toast, useBrowser } from '../support/browser.js';
import { personOf } from '../support/desk.js';
import { linkIn } from '../support/inbox.js';
import { monthsOf } from '../support/members.js';
import { usePayingClub } from '../support/paying.js';
import { newEmail } from '../support/samples.js';

const club = usePayingClub();
const { site, desk, stripe } = club;
const browser = useBrowser(site);

it('an owner says what a price means and moves its subscriber, who sees both prices', async () => {
  const email = newEmail();
  stripe.test.subscribe(stripe.test.addCustomer(email, 'Early Diner'), stripe.test.addPrice(1900, 1));
  await club.settle();
  const page = await browser.newPage({ viewport: PHONE });
  await signIn(page, await createAccount(site, { role: 'operator' }));

  await page.goto('/admin/payments');
  await hydrated(page);
  await expectAccessibleAndToFit(page);
  await page.getByLabel('The plan that it means').selectOption('Monthly Discovery');
  await page.getByRole('button', { name: 'Save the answer' }).click();
  await toast(page, 'means Monthly Discovery').waitFor();
  await club.worked();
  expect(await monthsOf(desk, await personOf(site, email))).toBe(1);

  await page.goto('/admin/plans/monthly');
  await page.getByRole('link', { name: 'Older prices' }).click();
  await page.getByText('Move them to $25 every month').click();
  await expectAccessibleAndToFit(page);
  await page.getByRole('button', { name: 'Send the notice' }).click();
  await page.getByRole('heading', { name: '1 subscriber is moving' }).waitFor();

  const notice = await site.inbox.next(email, /is changing/);
  await page.goto(linkIn(notice, '/membership').path);
  expect(await page.locator('main').innerText()).toMatch(
    /Price\s+\$19 every month\s+New price\s+\$25 every month, from April 2, 2031/i,
  );
});
