import { randomUUID } from 'node:crypto';
import { expect, it } from '@jest/globals';
import { createAccount, signIn } from '../support/accounts.js';
import {
  expectAccessible,
  hydrated,
  PHONE,
  toast,
  useBrowser,
  withAndWithoutScripts,
} from '../support/browser.js';
import { linkIn } from '../support/inbox.js';
import { waitingPerson } from '../support/members.js';
import { usePayingClub } from '../support/paying.js';
import { button, heading, link } from '../support/screen.js';
import { GOOD_CARD } from '../support/stripe/pages.js';

const club = usePayingClub();
const { site, desk, stripe } = club;
const browser = useBrowser(site, () => stripe.url);

it.each(withAndWithoutScripts)(
  'the invitation in the inbox leads to paying, and on to the member’s page, $mode',
  async ({ javaScriptEnabled }) => {
    const { email } = await waitingPerson(site, { plan: 'monthly' });
    const letter = `/admin/letters/${randomUUID()}`;
    await desk
      .post(letter, { subject: 'Come and eat', body: 'We have room.', audience: 'invitation', places: 1 })
      .expect(200);
    await desk.post(`${letter}/dispatch`).expect(200);

    const page = await browser.newPage({ viewport: PHONE, javaScriptEnabled });
    const settled = async () => {
      if (javaScriptEnabled) await hydrated(page).then(() => expectAccessible(page));
    };
    await page.setContent((await site.inbox.next(email, /^Come and eat/)).html);
    await link(page, 'Choose my plan').click();
    await heading(page, 'Your table is ready').waitFor();
    await settled();
    expect(await page.getByRole('radio', { name: /^Monthly/ }).isChecked()).toBe(true);
    await page.getByRole('radio', { name: /^Quarterly/ }).check();
    expect(await page.locator('dd:visible').allTextContents()).toEqual([
      '$57.00',
      'March 15, 2031',
      'June 2, 2031, at $57.00',
    ]);

    await button(page, 'Continue to payment').click();
    await link(page, 'Back').click();
    await heading(page, 'Your table is ready').waitFor();
    if (javaScriptEnabled) await hydrated(page);
    await button(page, 'Continue to payment').click();
    await page.getByText('$57 every 3 months').waitFor();
    await page.getByLabel('Card number').fill(GOOD_CARD);
    await button(page, 'Subscribe').click();
    // A busy worker may need longer than the return page waits.
    await page.getByRole('heading', { name: /You’re a member|your payment went through/ }).waitFor();
    await site.inbox.next(email, /^Welcome/);
    await page.reload();
    await heading(page, 'You’re a member').waitFor();
    await settled();
    expect(await page.locator('.account__card').innerText()).toMatch(
      /Quarterly Discovery.*March 15, 2031.*June 2, 2031.*3\s+paid months left/s,
    );

    await button(page, 'Email me the link').click();
    await page.goto(linkIn(await site.inbox.next(email, /^Your membership at/), '/membership/portal').url);
    await button(page, 'Cancel subscription').click();
    await page.getByText(': canceled').waitFor();
    await club.settle();
    await link(page, 'Return').click();
    await page.getByText('Subscription ends').waitFor();
    if (javaScriptEnabled) await hydrated(page);
    await button(page, 'Pause').click();
    await heading(page, 'Your membership is paused').waitFor();
    if (javaScriptEnabled) await hydrated(page);
    await button(page, 'Keep my subscription').click();
    await toast(page, 'Glad you’re staying').waitFor();
  },
);

it.each(withAndWithoutScripts)(
  'a member skips a month, takes it back, and pauses until a day, $mode',
  async ({ javaScriptEnabled }) => {
    const member = await club.subscriber('monthly');
    const page = await browser.open(member.page.url, { viewport: PHONE, javaScriptEnabled });
    const press = async (name: string, thenHeading: string) => {
      await button(page, name).click();
      await heading(page, thenHeading).waitFor();
      if (javaScriptEnabled) await hydrated(page);
    };
    const card = () => page.locator('.account__card').innerText();

    await page.getByLabel('Month', { exact: true }).selectOption('March 2031');
    await press('Skip', 'Skipping March 2031');
    expect(await card()).toMatch(/Next package\s+April 15, 2031\s+Renews on\s+May 2, 2031/i);
    if (javaScriptEnabled) await expectAccessible(page);
    await page.getByLabel('Back on').fill('2031-04-20');
    await press('Pause', 'Your membership is paused');
    expect(await card()).toMatch(/Pause ends\s+April 20, 2031.*Next package\s+May 15, 2031/is);
    await press('Resume', 'You’re a member');
    await button(page, 'Take the skip back').click();
    await toast(page, 'Skip taken back').waitFor();
    expect(await card()).toMatch(/Next package\s+March 15, 2031\s+Renews on\s+April 2, 2031/i);
  },
);

it('an operator records months, and settles what Stripe left open', async () => {
  const member = await club.subscriber();
  for (const charge of member.charges()) stripe.test.refund(charge, 1900);
  await club.settle();
  const page = await browser.newPage();
  await signIn(page, await createAccount(site, { role: 'operator' }));
  await page.goto('/admin');
  await page.getByRole('link', { name: /1 payment needs your judgment/ }).click();
  await heading(page, 'Part of a payment went back').waitFor();
  await hydrated(page);
  await expectAccessible(page);
  await page.getByLabel('Months to add').fill('-1');
  await button(page, 'Mark as settled').click();
  await page.getByText('Nothing needs your judgment').waitFor();

  await page.goto('/admin/memberships');
  await link(page, member.email).click();
  await heading(page, 'Paid months').waitFor();
  await hydrated(page);
  await page.getByLabel('Months', { exact: true }).fill('2');
  await page.getByLabel('Reason').fill('Paid at the cart');
  await button(page, 'Record months').click();
  await toast(page, 'Added 2 paid months').waitFor();
  await expectAccessible(page);
  expect(await page.locator('td[data-label=Left]').allTextContents()).toEqual(['4', '2', '3', '3']);
});
