import { describe, expect, it } from '@jest/globals';
import jsQR from 'jsqr';
import type { Page } from 'playwright';
import sharp from 'sharp';
import { expectAccessible, hydrated, PHONE, useBrowser, withAndWithoutScripts } from '../support/browser.js';
import { balanceOf, cartWithCards, INVITATION, invitePhone } from '../support/counter.js';
import { useDesk } from '../support/desk.js';
import { linkIn } from '../support/inbox.js';
import { addPartner, codesOf } from '../support/partners.js';
import { newEmail } from '../support/samples.js';
import { button, heading, link } from '../support/screen.js';
import { addMember, cardsIn, PACKAGE, pick, sendNow, thisShipment } from '../support/shipments.js';
import { useSite } from '../support/site.js';

const site = useSite();
const desk = useDesk(site);
const browser = useBrowser(site);

/** What a camera would read off this screen. */
async function scan(page: Page) {
  await page.getByRole('img', { name: 'QR code' }).scrollIntoViewIfNeeded();
  const { data, info } = await sharp(await page.screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR.default(new Uint8ClampedArray(data), info.width, info.height)?.data ?? 'no QR code was read';
}

const textOf = async (page: Page) => (await page.locator('main').innerText()).replace(/\s+/g, ' ');
const take = async (page: Page, amount: string) => {
  await page.getByLabel('Amount of the order').fill(amount);
  await page.getByRole('button', { name: /^Take/ }).click();
};

describe.each(withAndWithoutScripts)('$mode', ({ javaScriptEnabled }) => {
  const options = { javaScriptEnabled, viewport: PHONE };

  /** Waits for a verdict. The page must fit the phone's width, and pass axe, which itself needs scripts. */
  async function shows(page: Page, verdict: string) {
    await heading(page, verdict).waitFor();
    expect([verdict, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
      verdict,
      PHONE.width,
    ]);
    if (javaScriptEnabled) await hydrated(page).then(() => expectAccessible(page));
  }

  it('a cart sets up its phone, and takes a card from a member’s phone in two parts', async () => {
    browser.expectErrors(/status of 4(01|09|22)/);
    const [cart, owner] = [await addPartner(site), newEmail('cart')];
    const operator = await browser.openAs(desk.operator(), cart.path, options);
    await link(operator, 'Set up a counter').click();
    await operator.getByLabel('Email').fill(owner);
    await button(operator, 'Send the invitation').click();

    const cashier = await browser.open(
      linkIn(await site.inbox.next(owner, INVITATION), '/counter/invitation').path,
      options,
    );
    await shows(cashier, 'Take cards on this phone');
    await button(cashier, 'Make this a counter').click();
    await shows(cashier, 'Take a card');

    await desk
      .post(`${cart.path}/club-codes`, { count: 1, value: '12', cost: '6', payable: 'redeemed' })
      .expect(200);
    await site.sql('UPDATE memberships SET paused_at = now()');
    const { email } = await addMember(site);
    await pick(desk, thisShipment(site), [cart]);
    await sendNow(site, desk);
    const mail = await site.inbox.next(email, PACKAGE);
    const member = await browser.open(cardsIn(mail)[0]?.path ?? '', options);
    const [scanned, code = ''] = [await scan(member), (await codesOf(site, cart.id))[0]?.code];
    expect(scanned).toMatch(new RegExp(`^${site.url}/counter/card\\?id=[\\da-f-]{36}$`));
    await member.goto(scanned);
    await shows(member, 'This phone is not a counter');

    await cashier.goto(scanned);
    await shows(cashier, 'Good for $12');
    await take(cashier, '9.50');
    await shows(cashier, 'Taken $9.50');
    await button(cashier, 'Undo').click();
    await shows(cashier, 'Back on the card $9.50');
    await link(cashier, 'Enter another amount').click();
    await shows(cashier, 'Good for $12');
    await take(cashier, 'four');
    await cashier.getByRole('main').getByText('Enter an amount such as 8 or 8.50').waitFor();
    await take(cashier, '4.50');
    await shows(cashier, 'Taken $4.50');
    expect(await textOf(cashier)).toContain('$7.50 left on the card');

    await member.goto(linkIn(mail, '/cards/wallet').path);
    expect(await member.locator('.wallet__place').innerText()).toContain('$7.50');
    await member.getByRole('link', { name: cart.name }).click();
    await heading(member, 'Where it went').waitFor();
    expect(await textOf(member)).toMatch(/\$7.50 left of \$12/i);

    await link(cashier, 'Next card').click();
    await cashier.getByLabel('Or type its code').fill(code.slice(1));
    await button(cashier, 'Check the card').click();
    await shows(cashier, 'Not one of your cards');
    await cashier.getByLabel('Check the code').fill(code.toLowerCase().replace('-', ' '));
    await button(cashier, 'Check the card').click();
    await shows(cashier, 'Good for $7.50');
    expect(await textOf(cashier)).toContain('Just taken: $4.50 at');
    await take(cashier, '10');
    await shows(cashier, 'The card has only $7.50');
    expect(await textOf(cashier)).toContain('$2.50 more to collect');
    await button(cashier, 'Take $7.50').click();
    await shows(cashier, 'Taken $7.50');
    expect(await textOf(cashier)).toContain('Now collect $2.50 Nothing left on the card');
    await cashier.goto(scanned);
    await shows(cashier, 'Nothing left');

    await link(cashier, 'Next card').click();
    await shows(cashier, 'Taken today $12');
    await link(cashier, 'Monthly statement').click();
    await shows(cashier, 'Statement');
    expect(await textOf(cashier)).toContain(
      '1 card sent $12 Spent with you $12 Payable to you $6 Paid to you $0 The club owes you $6',
    );

    await operator.reload();
    await shows(operator, 'Counter');
    await operator.getByText('Remove', { exact: true }).click();
    await button(operator, 'Yes, remove it').click();
    await operator.getByText('No phone is a counter').waitFor();
    await cashier.goto('/counter');
    await heading(cashier, 'This phone is not a counter').waitFor();
  });

  it('a lost answer is never shown as taken, and trying again counts once', async () => {
    browser.expectErrors(/ERR_(FAILED|INTERNET_DISCONNECTED)/, /status of 409/);
    const cart = await cartWithCards(site, desk, 1);
    const [card] = cart.cards;
    const cashier = await browser.open((await invitePhone(site, desk, cart)).path, options);
    await button(cashier, 'Make this a counter').click();
    await heading(cashier, 'Take a card').waitFor();
    await cashier.goto(`/counter/card?id=${card.id}`);
    await shows(cashier, 'Good for $12');

    // The club gets the post, and the phone no answer.
    await cashier.route(
      '**/counter/redemptions',
      (route) => route.fetch({ maxRedirects: 0 }).then(() => route.abort()),
      { times: 1 },
    );
    const failed = cashier.waitForEvent('requestfailed');
    await take(cashier, '5');
    await failed;
    expect(await balanceOf(site, card)).toBe(700);
    if (javaScriptEnabled) {
      await shows(cashier, 'Not confirmed');
      await button(cashier, 'Try again').click();
    } else {
      // The browser's own page says that there is no connection, and offers to send the form again.
      await cashier.waitForURL(/^chrome-error:/);
      await cashier.reload();
    }
    await shows(cashier, 'Taken $5');
    expect(await balanceOf(site, card)).toBe(700);
  });
});
