import { expect, it } from '@jest/globals';
import { calm, hydrated, toast, useBrowser } from '../support/browser.js';
import { personOf } from '../support/desk.js';
import { monthsOf, questionsAt } from '../support/members.js';
import { usePayingClub } from '../support/paying.js';
import { newEmail } from '../support/samples.js';
import { button, heading, link, retype } from '../support/screen.js';
import type { Price, Subscription } from '../support/stripe/records.js';

const club = usePayingClub();
const { site, desk, stripe } = club;
const browser = useBrowser(site);

const NAME = 'Mo’s <b>Supper</b> & Carts';
const ANSWER = 'From {{lowest price}} a month. <script>alert(1)</script>';

async function addedAtStripe(price: Price) {
  const email = newEmail();
  const subscription = stripe.test.subscribe(stripe.test.addCustomer(email), price);
  await club.settle();
  return { ...(await personOf(site, email)), email, subscription };
}

async function passTo(...days: string[]) {
  for (const day of days) {
    club.clock.moveTo(`2031-${day}T22:00Z`);
    await club.settle();
    await club.seeToPrices();
    await club.settle();
  }
}

const dollarsPaid = ({ subscription }: { subscription: Subscription }) =>
  stripe.test.charges
    .filter(({ invoice }) => invoice.subscription === subscription)
    .map(({ invoice }) => invoice.cents / 100);

it('an owner changes the name, plans and words of a paying club, and every subscriber gets every month', async () => {
  const old = await club.subscriber('monthly');
  const page = await browser.openAs(desk.operator(), '/admin/site', calm);
  async function fillIn(path: string, fields: Record<string, string>, press = 'Save') {
    await page.goto(path);
    await hydrated(page);
    for (const [label, text] of Object.entries(fields))
      await retype(page.getByLabel(label, { exact: true }), text);
    await button(page, press).click();
    await toast(page, /./).waitFor();
  }
  await fillIn('/admin/site', { Name: NAME });
  await fillIn('/admin/plans', { Name: 'Yearly', Months: '12', Price: '150' }, 'Add and offer it');
  await fillIn('/admin/plans/monthly', { Price: '26.50' });
  await fillIn('/admin/site/faq/hiring', { Answer: ANSWER });
  await fillIn('/admin/site/slides/old-town', { Caption: 'Pie <i>night</i>' });

  const visitor = await browser.open('/', calm);
  expect(await visitor.title()).toContain(NAME);
  const home = await visitor.locator('body').textContent();
  expect(home).toMatch(/Pie <i>night<\/i>.*\$26\.50.*Yearly.*\$12\.50/s);
  await visitor.goto('/faq');
  expect(await visitor.locator('#hiring').textContent()).toContain(
    'From $12.50 a month. <script>alert(1)</script>',
  );

  const subscribers = [
    old,
    await addedAtStripe(stripe.test.addPrice(2500, 1)),
    await club.subscriber('monthly'),
    await club.subscriber('yearly'),
    await addedAtStripe(stripe.test.addPrice(15_000, 12, { isInYears: true })),
  ];
  await passTo('04-03');

  const later = await browser.openAs(desk.operator(), '/admin/plans/monthly', calm);
  await link(later, 'Older prices').click();
  await heading(later, '2 subscribers pay an older price').waitFor();
  await hydrated(later);
  await later.getByText('Move them to $26.50').click();
  await button(later, 'Send the notice').click();
  await heading(later, '2 subscribers are moving').waitFor();
  const notice = await site.inbox.next(old.email, /is changing/);
  expect(notice.text).toContain(NAME);
  expect(notice.text.replace(/\s+/g, ' ')).toMatch(/\$26\.50 every month.*after May 3.*June 2/);
  await site.mailSettled();

  await passTo('05-04', '06-03');
  await club.reconcile();
  expect(subscribers.map(dollarsPaid)).toEqual([
    [25, 25, 25, 26.5],
    [25, 25, 25, 26.5],
    [26.5, 26.5, 26.5, 26.5],
    [150],
    [150],
  ]);
  expect(await Promise.all(subscribers.map((one) => monthsOf(desk, one)))).toEqual([4, 4, 4, 12, 12]);
  expect([await questionsAt(desk), await site.sql('SELECT problem FROM payment_reviews')]).toEqual([[], []]);
});
