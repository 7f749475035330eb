import { expect, it } from '@jest/globals';
import type { Page } from 'playwright';
import type { StagedMember } from '../../src/club/member-imports.js';
import { monthName } from '../../src/club/shipment-dates.js';
import { expectAccessibleAndToFit, hydrated, useBrowser } from '../support/browser.js';
import { oldSubscriber, watchWrites } from '../support/old-club.js';
import { stockedPartners } from '../support/shipments.js';
import { useShippingClub } from '../support/shipping-club.js';

const club = useShippingClub();
const { site, desk, stripe } = club;
const browser = useBrowser(site);

const MONTHS = ['2031-04', '2031-05', '2031-06'];

interface Kind {
  count: number;
  /** Which of April, May and June bring them a package, worked out by hand. */
  gets: string;
  /** Their cells under "Plan", "Months left", "Paid thru" and "Status", if they are in the sheet. */
  sheet?: string;
  pays?: [cents: number, months: number, since: string];
  atStripe?: 'canceling' | 'canceled' | 'collection paused' | 'paused' | 'refunded' | 'card fails';
  /** The sheet has their customer id, and an address that Stripe does not. */
  byId?: boolean;
}

// It is March 2, and the old system will still serve March 15.
const kinds: Kind[] = [
  { count: 40, gets: 'AMJ', sheet: 'Semi-Annual Discovery;4;;Active' },
  { count: 40, gets: 'A', sheet: 'monthly;1 month;;active' },
  { count: 35, gets: 'AM', sheet: '3 months;;May 2031;' },
  { count: 20, gets: '', sheet: 'Quarterly;2;;On hold' },
  { count: 25, gets: '', sheet: 'Monthly;0;;expired' },
  { count: 10, gets: 'AMJ', pays: [2500, 1, '2030-12-08'] },
  { count: 10, gets: 'AMJ', pays: [1900, 1, '2030-11-22'], sheet: 'Founders;0;;Active' },
  { count: 20, gets: 'AMJ', pays: [4800, 3, '2029-08-10'], sheet: 'Quarterly;1;;Active', byId: true },
  { count: 20, gets: 'AMJ', pays: [15_000, 12, '2029-10-01'] },
  { count: 20, gets: 'AM', pays: [5700, 3, '2031-02-20'], atStripe: 'canceling' },
  { count: 10, gets: 'A', pays: [9000, 6, '2030-11-05'], atStripe: 'canceled' },
  { count: 10, gets: '', pays: [4800, 3, '2031-02-18'], atStripe: 'collection paused' },
  { count: 10, gets: '', pays: [9000, 6, '2031-01-18'], atStripe: 'paused' },
  { count: 10, gets: '', pays: [9000, 6, '2031-02-03'], atStripe: 'refunded' },
  { count: 10, gets: 'AMJ', pays: [9000, 6, '2030-10-17'], sheet: '6 mo;3;;Active' },
  { count: 10, gets: '', pays: [1900, 1, '2031-02-01'], atStripe: 'card fails' },
];

function oldClub() {
  const prices = new Map(
    kinds.flatMap(({ pays }) => (pays ? [pays] : [])).map(([cents, months]) => [cents, months] as const),
  );
  const at = new Map(
    [...prices].map(([cents, months]) => [
      cents,
      stripe.test.addPrice(cents, months, { isInYears: months === 12, productName: 'Supper Club' }),
    ]),
  );
  const rows: string[] = [];
  const members = kinds
    .flatMap((kind) => Array<Kind>(kind.count).fill(kind))
    .map(({ gets, sheet, pays, atStripe, byId }, index) => {
      const email = `diner${index}@example.com`;
      const price = pays && at.get(pays[0]);
      const billingMode = index % 2 || atStripe === 'paused' ? 'flexible' : 'classic';
      const paying =
        price && oldSubscriber(stripe, `Diner${index}@Example.com`, price, pays[2], { billingMode });
      if (paying) {
        const { subscription, customer } = paying;
        if (atStripe === 'canceling') stripe.test.cancelInPortal(subscription);
        if (atStripe === 'collection paused') stripe.test.update(subscription, { isCollectionPaused: true });
        if (atStripe === 'paused') stripe.test.pause(subscription);
        if (atStripe === 'refunded') stripe.test.refund(paying.lastCharge());
        if (atStripe === 'canceled' || atStripe === 'refunded') stripe.test.cancel(subscription);
        if (atStripe === 'card fails') {
          stripe.test.setCard(customer, false);
          stripe.test.restart(subscription);
        }
      }
      const typed = byId ? `old${index}@example.org` : index % 3 ? email : ` ${email.toUpperCase()} `;
      if (sheet) rows.push(`Zoë Diner ${index};${typed};${sheet};${byId ? paying?.customer.id : ''}`);
      if (index % 70 === 0) rows.push(';;;;;;');
      return { email, gets };
    });
  const lines = [
    'Supper Club members (do not sort!);;;;;;',
    'Member;E-mail;Plan;Months left;Paid thru;Status;Stripe',
    ...rows,
    rows[0],
    'Unsure;unsure@example.com;Monthly;ask Dana;;Active;',
  ];
  return { members, sheet: Buffer.from(lines.join('\r\n'), 'latin1') };
}

async function press(page: Page, name: string) {
  const loaded = page.waitForEvent('load');
  await page.getByRole('button', { name }).click();
  await loaded;
  await hydrated(page);
}

async function startInApril(page: Page) {
  await page.getByLabel('The first month that this club serves').selectOption({ label: 'April 2031' });
  await press(page, 'Rehearse again');
}

/** Everyone whom the preview at this path lists under a fate. */
async function rehearsed(path: string, show: string) {
  const emails: string[] = [];
  for (let [page, hasMore] = [1, true]; hasMore; page++) {
    const { list } = await desk.props<{ list: { rows: StagedMember[]; hasMore: boolean } }>(
      `${path}/members?show=${show}&page=${page}`,
    );
    emails.push(...list.rows.map(({ email, knownAs }) => knownAs ?? email));
    hasMore = list.hasMore;
  }
  return emails.sort();
}

it('moves 300 members in from a sheet and from Stripe, and each shipment is what the rehearsal said', async () => {
  const { members, sheet } = oldClub();
  expect(members).toHaveLength(300);
  // The club is connected only now, and meets the subscribers as it would at its first start.
  club.goTo('2031-03-02T18:00');
  await site.sql('UPDATE stripe_connections SET connected_at = $1', [club.clock.now()]);
  await club.reconcile();
  await site.mailSettled();
  const [writes, mailed] = [watchWrites(stripe), site.inbox.offered.length];

  const page = await browser.openAs(desk.operator(), '/admin/imports/members');
  await expectAccessibleAndToFit(page);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'members.csv', mimeType: 'text/csv', buffer: sheet });
  await press(page, 'Show a preview');
  await page.getByLabel(/“Founders”/).selectOption({ label: 'Monthly Discovery' });
  await press(page, 'Use these answers');
  await startInApril(page);
  await press(page, 'Move these members in');
  await club.worked();

  await page.goto('/admin/imports/members');
  await hydrated(page);
  stripe.misbehave = (route) => (route === 'GET /invoices' ? 429 : undefined);
  await press(page, 'Read Stripe');
  await page.getByText('It goes on by itself').waitFor();
  await expectAccessibleAndToFit(page);
  watchWrites(stripe, writes);
  await page.getByRole('heading', { name: '3 questions first' }).waitFor({ timeout: 60_000 });
  await hydrated(page);
  await expectAccessibleAndToFit(page);
  await page.getByLabel('$19 every month (Supper Club)').selectOption({ label: 'Monthly Discovery' });
  await page.getByLabel('$48 every 3 months (Supper Club)').selectOption({ label: 'Quarterly Discovery' });
  await page.getByLabel('$150 every year (Supper Club)').selectOption({ label: 'Semi-Annual Discovery' });
  await press(page, 'Use these answers');
  await startInApril(page);

  const preview = new URL(page.url()).pathname;
  const shown = await page.locator('.rehearsal > li').allInnerTexts();
  const said = await Promise.all(
    MONTHS.map(async (month) => ({
      month,
      packages: await rehearsed(preview, `package ${month}`),
      renews: await rehearsed(preview, `renews ${month}`),
    })),
  );
  await press(page, 'Move these members in');
  await club.worked();
  await site.mailSettled();
  expect({ writes, mails: site.inbox.offered.length - mailed }).toEqual({ writes: [], mails: 0 });
  expect(await site.sql('SELECT problem FROM payment_reviews WHERE settled_at IS NULL')).toEqual([]);
  expect(await site.sql('SELECT FROM memberships WHERE since IS NOT NULL')).toHaveLength(300);

  const partners = await stockedPartners(site, 600, 600, 600);
  for (const [at, { month, packages, renews }] of said.entries()) {
    club.goTo(`${month}-01`);
    await club.settle();
    const charged = stripe.test.charges.length;
    await desk.signInAgain();
    await club.approve(month, partners);
    await club.passTo(`${month}-15T08:00`);
    club.goTo(`${month}-29`);
    await club.settle();
    await club.passTo(`${month}-30`);

    const got = members.filter((member) => club.packagesOf(member).includes(monthName(month)));
    expect(got).toEqual(members.filter(({ gets }) => gets.includes(monthName(month).charAt(0))));
    expect(got.map(({ email }) => email).sort()).toEqual(packages);
    const payers = stripe.test.charges
      .slice(charged)
      .map(({ invoice }) => invoice.subscription.customer.email?.toLowerCase());
    expect(payers.sort()).toEqual(renews);
    const cards = await site.sql(
      'SELECT FROM cards JOIN packages ON packages.id = package_id WHERE month = $1',
      [month],
    );
    expect(shown[at]).toMatch(new RegExp(`\\b${got.length} packages\\s+${cards.length} cards needed`));
  }
  expect(writes).toEqual([]);
}, 420_000);
