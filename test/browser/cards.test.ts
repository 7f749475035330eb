import { beforeAll, describe, expect, it } from '@jest/globals';
import type { Page } from 'playwright';
import { createAccount, signIn } from '../support/accounts.js';
import { expectAccessible, PHONE, toast, useBrowser, withAndWithoutScripts } from '../support/browser.js';
import { useDesk } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { addCodes, addPartner } from '../support/partners.js';
import { boxOf, button, heading, inPrint, link } from '../support/screen.js';
import {
  addMember,
  cardsIn,
  PACKAGE,
  pick,
  sendNow,
  stockedPartners,
  thisShipment,
} from '../support/shipments.js';
import { useSite } from '../support/site.js';

const site = useSite();
const desk = useDesk(site);
const browser = useBrowser(site);

let partners: { id: string; path: string }[];
beforeAll(async () => {
  const wordy = await addPartner(site, { name: `A ${'Very'.repeat(20)} Long Name`, category: 'featured' });
  await desk
    .post(`${wordy.path}/cards`, {
      codes: ['A', 'B', 'C', 'D'].map((end) => '7'.repeat(60) + end).join('\n'),
      value: '1000',
    })
    .expect(200);
  partners = [wordy, ...(await stockedPartners(site, 9))];
  await pick(desk, thisShipment(site), partners);
});

async function holder() {
  const member = await addMember(site);
  await sendNow(site, desk);
  const mail = await site.inbox.next(member.email, PACKAGE);
  return { ...member, mail, card: cardsIn(mail)[0]?.path ?? '' };
}

async function expectToFit(page: Page) {
  await page.setViewportSize({ width: 320, height: 600 });
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect([page.url(), overflow]).toEqual([page.url(), 0]);
}

describe.each(withAndWithoutScripts)('$mode', ({ javaScriptEnabled }) => {
  const options = { javaScriptEnabled, viewport: PHONE };

  it('an operator stocks a partner and sends, and the member gives one card away and uses another', async () => {
    const [member, partner] = [await addMember(site), await addPartner(site)];
    const operator = await browser.newPage(options);
    await signIn(operator, desk.operator());
    await operator.goto(`${partner.path}/cards`);
    await operator.getByLabel('Or a file of codes').setInputFiles({
      name: 'codes.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(`Code;PIN;Value\n${partner.id};0042;12,00`),
    });
    await button(operator, 'Preview').click();
    await button(operator, 'Add to stock').click();
    await toast(operator, 'Added 1 code').waitFor();
    await pick(desk, thisShipment(site), partners);
    await operator.goto(thisShipment(site));
    await operator.getByRole('checkbox', { name: `${partner.name} ` }).check();
    await button(operator, 'Save the partners').click();
    await toast(operator, 'Picked').waitFor();
    await operator.getByText('Send now', { exact: true }).click();
    // After the 15th's hour, they are a newcomer.
    for (const box of await operator.getByRole('checkbox', { name: /newcomer/ }).all()) await box.check();
    await button(operator, 'Yes, send now').click();
    await site.inbox.next(member.email, PACKAGE);

    const page = await browser.newPage(options);
    await signIn(page, await createAccount(site, { email: member.email }));
    await page.goto('/account');
    await link(page, 'See my cards').click();
    await page.getByText('$1,024 to spend, on 3 cards').waitFor();
    await link(page, partner.name).click();
    await button(page, 'Give to a friend').click();
    const friend = await browser.open(await page.getByLabel('Link for your friend').inputValue(), options);
    await heading(friend, partner.name).waitFor();
    await friend.getByText('PIN 0042').waitFor();

    await link(page, 'All my cards').click();
    await page.getByRole('link', { name: 'A Very' }).click();
    await button(page, 'Mark as used').click();
    await button(page, 'Mark as not used').waitFor();
    await link(page, 'All my cards').click();
    await page.getByText('$12 to spend, on one card').waitFor();
  });
});

it('keeps pasted codes out of the browser’s storage', async () => {
  const page = await browser.newPage();
  await signIn(page, desk.operator());
  await page.goto(`${(await addPartner(site)).path}/cards`);
  await page.locator('[name=codes]').fill('SECRET-1234');
  const stored = () => page.evaluate(() => Object.values(sessionStorage).join());
  // The value is kept, which shows that the page's script has saved a draft.
  await eventually(async () => {
    await page.locator('.code-entry [name=value]').fill('17.25');
    expect(await stored()).toContain('17.25');
  });
  expect(await stored()).not.toContain('SECRET');
});

it('every page about cards, and the mail, passes axe and fits the narrowest phone', async () => {
  await pick(desk, thisShipment(site), partners);
  const { card, mail, path, email } = await holder();
  const page = await browser.open(card);
  await button(page, 'Give to a friend').click();
  const gift = await page.getByLabel('Link for your friend').inputValue();
  await inPrint(page, async () => {
    expect(await page.getByRole('img', { name: 'QR code' }).count()).toBe(1);
    expect(await page.getByRole('button').count()).toBe(0);
  });

  async function check(...paths: string[]) {
    for (const each of paths) {
      await page.goto(each);
      await expectToFit(page);
      await expectAccessible(page);
    }
  }
  await check(card, gift, '/cards', '/partners');
  await signIn(page, await createAccount(site, { email }));
  await check('/account/cards');
  await page.context().clearCookies();
  await signIn(page, desk.operator());
  const partner = partners[0]?.path ?? '';
  await check(
    '/admin/shipments',
    thisShipment(site),
    path,
    '/admin/partners',
    '/admin/partners/new',
    partner,
  );
  await check(`${partner}/cards`, `${partner}/statement`, `${partner}/replacement`);
  await page.goto(`${partner}/statement`);
  await inPrint(page, async () => {
    expect(await page.getByRole('navigation').count()).toBe(0);
    const [table, paper] = [
      await boxOf(page.getByRole('table').first()),
      await boxOf(page.getByRole('article')),
    ];
    expect(table.right).toBe(paper.right);
  });

  const reader = await browser.newPage();
  await reader.route('/mail', (route) => route.fulfill({ contentType: 'text/html', body: mail.html }));
  await reader.goto('/mail');
  await expectToFit(reader);
});

it('an operator is asked before a card is replaced by one that is worth less', async () => {
  const cheap = await addPartner(site, { name: 'Cheap Eats' });
  await addCodes(site, cheap.id, 1, { valueCents: 500 });
  await pick(desk, thisShipment(site), await stockedPartners(site, 1));
  const { email, path } = await holder();
  const page = await browser.openAs(desk.operator(), path);
  browser.expectErrors(/409/);
  await page.getByRole('link', { name: /^Replace/ }).click();
  await page.getByLabel('Cheap Eats').check();
  await button(page, 'Replace the card').click();
  await heading(page, 'Send less than they had?').waitFor();
  await button(page, 'Yes, replace for less').click();
  expect((await site.inbox.next(email, /^A new card/)).html).toContain('It is worth $5');
});
