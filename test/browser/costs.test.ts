import { expect, it } from '@jest/globals';
import type { Page } from 'playwright';
import {
  expectAccessibleAndToFit,
  PHONE,
  toast,
  useBrowser,
  withAndWithoutScripts,
} from '../support/browser.js';
import { headingIs, press, type } from '../support/member-steps.js';
import { addCodes, addPartner, takeCodes } from '../support/partners.js';
import { usePayingClub } from '../support/paying.js';

const club = usePayingClub();
const { site, desk, stripe } = club;
const browser = useBrowser(site);

it.each(withAndWithoutScripts)(
  'an owner fills in costs, pays a partner and reverses a slip, $mode',
  async ({ javaScriptEnabled }) => {
    const check = (page: Page) => (javaScriptEnabled ? expectAccessibleAndToFit(page) : undefined);
    const { id, path } = await addPartner(site);
    await addCodes(site, id, 8);
    await addCodes(site, id, 4);
    await takeCodes(site, id, 10);
    const page = await browser.openAs(desk.operator(), path, { viewport: PHONE, javaScriptEnabled });
    await page.getByRole('link', { name: 'Enter the cost of 2 batches' }).click();
    await headingIs(page, 'Missing costs');
    await check(page);
    await type(page, { 'Cost of each card': '6.50' });
    await page.getByLabel('When it is paid').selectOption('Owed when it is sent');
    await press(page, 'Save the cost');
    await page.getByText('Every batch has its cost.').waitFor();

    await page.goto(path);
    for (const amount of ['40', '25']) {
      await type(page, { 'Amount paid': amount, 'Note (optional)': 'Check 104' });
      await press(page, 'Record the payout');
      await toast(page, `Recorded a payout of $${amount}`).waitFor();
    }
    await page.getByText('Reverse', { exact: true }).first().click();
    await page.getByRole('button', { name: 'Yes, reverse it' }).first().click();
    await toast(page, 'Reversed a payout of $25').waitFor();
    await check(page);
    await page.getByRole('link', { name: 'Month by month' }).click();
    await page.getByText('$25 owed').waitFor();
    await check(page);

    await page.goto(`${path}/cards`);
    expect(await page.getByLabel('Cost of each card').first().inputValue()).toBe('6.50');
    await page.getByLabel('Codes (optional)', { exact: true }).fill(`${id}-1\n${id}-2`);
    await page.getByLabel('Value of each card').first().fill('12');
    await press(page, 'Preview');
    await headingIs(page, 'Check the codes');
    await type(page, { 'Cost of each card (optional)': '7' });
    await press(page, 'Add to stock');
    await page.getByText('$7 each').waitFor();
    await page.getByRole('link', { name: '2 codes of $12' }).click();
    await page.getByText('$7 each, owed when it is sent.').waitFor();
    await page.getByText('Correct the cost').click();
    await check(page);
  },
);

it('a member says why they canceled, and the owner reads it', async () => {
  const member = await club.subscriber();
  stripe.test.cancelInPortal(member.subscription);
  await club.settle();
  const own = await browser.open(member.page.path, { viewport: PHONE });
  await expectAccessibleAndToFit(own);
  await own.getByLabel('The main reason').selectOption('It costs too much');
  await type(own, { 'Anything to add? (optional)': 'Rent went up. I’ll be back in the fall.' });
  await press(own, 'Send my answer');
  await toast(own, 'Thank you').waitFor();

  const page = await browser.openAs(desk.operator(), '/admin/books/members');
  await page.getByText('Rent went up.').waitFor();
  await expectAccessibleAndToFit(page);
});
