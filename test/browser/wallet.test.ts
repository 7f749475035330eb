// The tests follow one member, who holds a year's 36 cards from a dozen places.
import { beforeAll, describe, expect, it } from '@jest/globals';
import type { Page } from 'playwright';
import { createAccount, signIn, type TestAccount } from '../support/accounts.js';
import {
  expectAccessibleAndToFit,
  PHONE,
  toast,
  useBrowser,
  withAndWithoutScripts,
} from '../support/browser.js';
import { useDesk } from '../support/desk.js';
import { addCodes, addPartner } from '../support/partners.js';
import { button, heading, link } from '../support/screen.js';
import { useSite } from '../support/site.js';

const site = useSite();
const desk = useDesk(site);
const browser = useBrowser(site);

const PLACES = {
  'Dumpling Window': 'Montavilla',
  'Fir Street Pies': 'Sellwood',
  'Green Papaya Cart': 'Hawthorne',
  'Little Owl Roasters': 'St. Johns',
  'Marigold Curry House': 'Division',
  'Night Market Noodles': 'Jade District',
  'Pierogi Wagon': 'Kenton',
  'Rainy Day Bakery': 'Irvington',
  'Salt Cellar': 'Pearl District',
  'Taquería La Loma': 'Cully',
  'The Wood Oven': 'Alberta',
  'Waffle Stop': 'Foster-Powell',
};
/** The one whose cards the club made, and a counter takes. */
const CART = 'Green Papaya Cart';

let member: TestAccount;
beforeAll(async () => {
  member = await createAccount(site);
  for (const [index, [name, neighborhood]] of Object.entries(PLACES).entries()) {
    const category = (['featured', 'favorites', 'carts'] as const)[index % 3];
    const partner = await addPartner(site, { name, category });
    await site.sql('UPDATE partners SET neighborhood = $2 WHERE id = $1', [partner.id, neighborhood]);
    if (name === CART) await desk.post(`${partner.path}/club-codes`, { count: 3, value: '12' }).expect(200);
    else await addCodes(site, partner.id, 3);
  }
  await site.sql(`
    UPDATE partners SET counter_since = now() WHERE name = '${CART}';
    UPDATE card_codes SET sent_at = now();
    INSERT INTO shipments (month) SELECT '2020-0' || number FROM generate_series(1, 3) AS number;
    INSERT INTO packages (id, month, person_id, created_at)
      SELECT gen_random_uuid(), month, person_id, now() FROM shipments, accounts WHERE role = 'member';
    INSERT INTO cards (id, package_id)
      SELECT card_codes.id, packages.id FROM card_codes JOIN packages ON month = '2020-0' || number`);
});

const cardsAt = (name: string, number: number) =>
  `SELECT card_codes.id, partner_id FROM card_codes JOIN partners ON partners.id = partner_id
   WHERE name = '${name}' AND number = ${number}`;

const redeem = (card: number, number: number, cents: number, balance: number) =>
  site.sql(`INSERT INTO redemptions (card_id, partner_id, number, kind, cents, balance_cents, at)
    SELECT id, partner_id, ${number}, 'taken', ${cents}, ${balance}, now() FROM (${cardsAt(CART, card)}) AS card`);

async function openWallet(javaScriptEnabled = true) {
  const page = await browser.newPage({ javaScriptEnabled, viewport: PHONE });
  await signIn(page, member);
  await page.goto('/account/cards');
  return page;
}

const lineOf = (page: Page, name: string) => page.locator('.wallet__place', { hasText: name });
const leftAt = (page: Page, name: string) => lineOf(page, name).locator('strong').innerText();

it('36 cards from a dozen places fit in three phone screens, each with its ticket one tap away', async () => {
  const page = await openWallet();
  await page.getByText('$432 to spend, on 36 cards').waitFor();
  expect(await page.locator('.wallet__place h2').allInnerTexts()).toEqual(Object.keys(PLACES));
  expect(await page.locator('.wallet__place p').allInnerTexts()).toEqual(Object.values(PLACES));
  const tickets = await page
    .locator('a[href^="/cards/card"]:visible')
    .evaluateAll((links) => links.map((each) => each.getAttribute('href')));
  expect(new Set(tickets).size).toBe(36);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
    3 * PHONE.height,
  );
  await expectAccessibleAndToFit(page);
});

it('the wallet links the site’s styles, which a browser keeps, and carries none itself', async () => {
  const page = await openWallet(false);
  const sheets = await page.evaluate(() => [...document.styleSheets].map(({ href }) => href));
  expect(sheets).toEqual([
    expect.stringContaining('/assets/site-'),
    expect.stringContaining('/assets/cards-'),
  ]);
});

describe.each(withAndWithoutScripts)('$mode', ({ javaScriptEnabled }) => {
  it('a member notes what is left on a partner’s own card, and the wallet follows', async () => {
    const name = javaScriptEnabled ? 'Salt Cellar' : 'Waffle Stop';
    const page = await openWallet(javaScriptEnabled);
    browser.expectErrors(/42\d|400/);
    async function note(amount: string) {
      await page.getByLabel('Dollars left on it').fill(amount);
      await button(page, 'Note it').click();
    }
    await link(page, name).click();
    await note('a few');
    await page.getByText('Please enter an amount such as').first().waitFor();
    await note('12.01');
    await page.getByText('This card held only $12').first().waitFor();
    await note('$4,50');
    await page.getByText('$4.50 left of $12').waitFor();
    await link(page, 'All my cards').click();
    expect(await leftAt(page, name)).toBe('$28.50');

    // The line now opens the card that was begun.
    await link(page, name).click();
    await page.getByText('$4.50 left of $12').waitFor();
    await note('0');
    await toast(page, 'Nothing is left').waitFor();
    await button(page, 'Mark as not used').waitFor();
    await link(page, 'All my cards').click();
    expect(await leftAt(page, name)).toBe('$24');
    expect(await link(page, `$12 at ${name}`).isVisible()).toBe(false);
    await page.getByText('Spent and past cards').click();
    await link(page, `$12 at ${name}`).click();
    await button(page, 'Mark as not used').click();
    await page.getByText('$4.50 left of $12').waitFor();
  });
});

it('a club-made card shows its balance and where it went, to its holder and their friend, and takes no note', async () => {
  await redeem(1, 1, 1200, 0);
  await redeem(2, 1, 300, 900);
  await redeem(2, 2, 150, 750);
  const page = await openWallet();
  expect(await leftAt(page, CART)).toBe('$19.50');
  await link(page, CART).click();
  expect(await page.getByLabel('Dollars left on it').or(button(page, 'Mark as used')).count()).toBe(0);
  const token = new URL(page.url()).searchParams.get('token');
  await site.post('/cards/card/note', { token, left: '1' }).expect(409);
  await site.post('/cards/card/used', { token }).expect(409);

  await button(page, 'Give to a friend').click();
  const friend = await browser.open(await page.getByLabel('Link for your friend').inputValue());
  for (const holder of [page, friend]) {
    await holder.getByText('$7.50 left of $12').waitFor();
    await heading(holder, 'Where it went').waitFor();
    expect(await holder.locator('.card-page__history li').allInnerTexts()).toEqual([
      expect.stringMatching(/Spent\s+−\$3\s.+leaving \$9$/s),
      expect.stringMatching(/Spent\s+−\$1\.50\s.+leaving \$7\.50$/s),
    ]);
    await expectAccessibleAndToFit(holder);
  }

  await page.goto('/account/cards');
  await page.getByText('Spent and past cards').click();
  await link(page, `$12 at ${CART}`).click();
  await page.locator('.gift-card__stamp', { hasText: 'Spent' }).waitFor();
  await site
    .post('/cards/card/gift', { token: new URL(page.url()).searchParams.get('token') })
    .expect(/Nothing is left/);
});

it('a card that expires soon comes first, and one that has expired folds away', async () => {
  const expire = (number: number, days: number) =>
    site.sql(`UPDATE card_codes SET expires_on = current_date + ${days}
      WHERE id = (SELECT id FROM (${cardsAt('The Wood Oven', number)}) AS card)`);
  await expire(1, -3);
  await expire(3, 10);
  const page = await openWallet();
  expect(await page.locator('.wallet__place').first().innerText()).toMatch(
    /^The Wood Oven\s+\$24\s+Alberta\s.+Use by /s,
  );
  for (const fold of await page.locator('.wallet__fold summary').all()) await fold.click();
  expect(await page.locator('.wallet__past li', { hasText: 'The Wood Oven' }).innerText()).toMatch(
    /expired/i,
  );
  await expectAccessibleAndToFit(page);
});

it('the desk gives a partner its neighborhood, which an edit without that field keeps', async () => {
  const [{ id } = { id: '' }] = await site.sql<{ id: string }>(
    `SELECT id FROM partners WHERE name = 'Pierogi Wagon'`,
  );
  const edit = { name: 'Pierogi Wagon', address: '12 N Denver Ave, Portland' };
  const shown = async (changes: object) => {
    await desk.post(`/admin/partners/${id}`, { ...edit, ...changes }).expect(200);
    await page.reload();
    return lineOf(page, edit.name).locator('p').innerText();
  };
  const page = await openWallet();
  expect(await shown({ neighborhood: 'Overlook' })).toBe('Overlook');
  expect(await shown({})).toBe('Overlook');
  expect(await shown({ neighborhood: '' })).toBe('12 N Denver Ave');
});
