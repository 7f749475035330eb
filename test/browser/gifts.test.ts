import { beforeAll, expect, it } from '@jest/globals';
import {
  expectAccessible,
  hydrated,
  PHONE,
  toast,
  useBrowser,
  withAndWithoutScripts,
} from '../support/browser.js';
import { DELIVERY } from '../support/gifts.js';
import { usePayingClub } from '../support/paying.js';
import { newEmail } from '../support/samples.js';
import { button, heading, inPrint, link, retype } from '../support/screen.js';
import { codesIn, PACKAGE, pick, sendNow, stockedPartners, thisShipment } from '../support/shipments.js';
import { GOOD_CARD } from '../support/stripe/pages.js';

const club = usePayingClub();
const { site, desk, stripe } = club;
const browser = useBrowser(site, () => stripe.url);

beforeAll(async () => {
  await desk.post('/admin/gifts/sale').expect(200);
  await pick(desk, thisShipment(site), await stockedPartners(site, 5, 5, 5));
});

it.each(withAndWithoutScripts)(
  'on a phone, a gift is bought, readdressed, accepted from the inbox, and brings its first card, $mode',
  async ({ javaScriptEnabled }) => {
    const [buyer, mistyped] = [newEmail('giver'), newEmail('typo')];
    const recipient = newEmail('someone.with.a.very.long.address.indeed');
    const message = 'Happy birthday <3\n<b>Save me a bite</b>';
    const page = await browser.open('/faq', { viewport: PHONE, javaScriptEnabled });
    const shows = async (name: string) => {
      await heading(page, name).waitFor();
      if (!javaScriptEnabled) return;
      await hydrated(page);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    };
    const openMail = async (to: string, subject: RegExp) => {
      const mail = await site.inbox.next(to, subject);
      await page.route('/mail', (route) => route.fulfill({ contentType: 'text/html', body: mail.html }));
      await page.goto('/mail');
      return mail;
    };
    const certificate = page.locator('.certificate');

    await link(page, 'Give a Gift').click();
    await shows('Give someone a taste of Portland');
    await page.getByRole('radio', { name: /^6 months/ }).check();
    const typed = {
      'Their name': 'Sam',
      'Their email': mistyped,
      'Your message': message,
      'Your name': 'Robin',
      'Your email': buyer,
    };
    for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);
    if (javaScriptEnabled) expect(await certificate.innerText()).toMatch(/for Sam.*6 months.*From Robin/is);
    await button(page, 'Continue to payment').click();
    await link(page, 'Back').click();
    await shows('Give someone a taste of Portland');
    expect(await page.getByLabel('Your message').inputValue()).toBe(message);
    await button(page, 'Continue to payment').click();
    await page.getByText('A gift of 6 months of Cart & Table, $90').waitFor();
    await page.getByLabel('Card number').fill(GOOD_CARD);
    await button(page, 'Pay').click();
    await shows('Your gift is on its way');

    await openMail(buyer, /^Thank you/);
    await link(page, 'see your gift or correct its address').click();
    await shows('Your gift is on its way');
    await retype(page.getByLabel('Their email'), recipient);
    await button(page, 'Use this address').click();
    await page.getByText('2 more times').waitFor();
    const box = await toast(page, 'Address changed').boundingBox();
    expect(Math.round(box?.width ?? Infinity)).toBeLessThanOrEqual(PHONE.width);
    await link(page, 'Print the certificate').click();
    await shows('Gift certificate');
    await inPrint(page, async () => {
      const printed = await page.locator('body').innerText();
      expect(printed).toMatch(/^A gift for Sam/i);
      expect(printed).toContain(recipient);
    });

    await openMail(recipient, DELIVERY);
    await link(page, 'Open my gift').click();
    await shows('Robin is taking you out to eat');
    expect(await certificate.innerText()).toContain(message);
    await button(page, 'Accept my gift').click();
    await shows('It’s yours');
    await page.getByText('March 15, 2031').waitFor();

    await sendNow(site, desk);
    const [code = 'no code'] = codesIn(await openMail(recipient, PACKAGE));
    await link(page, 'Open this card').first().click();
    expect((await page.locator('.gift-card__code').innerText()).replace(/\s/g, '')).toContain(code);

    if (!javaScriptEnabled) return;
    const list = await browser.openAs(desk.operator(), '/admin/gifts', { viewport: PHONE });
    await link(list, recipient).waitFor();
    expect(await list.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  },
);
