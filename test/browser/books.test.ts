import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { portlandInstant } from '../../src/club/calendar.js';
import { newPerson, setOpening } from '../support/books.js';
import {
  expectAccessibleAndToFit,
  PHONE,
  toast,
  useBrowser,
  withAndWithoutScripts,
} from '../support/browser.js';
import { useDesk } from '../support/desk.js';
import { movableClock } from '../support/movable-clock.js';
import { addPartner } from '../support/partners.js';
import { pick, sendNow, thisShipment } from '../support/shipments.js';
import { useSite } from '../support/site.js';

const clock = movableClock();
const site = useSite(clock.env);
const desk = useDesk(site);
const browser = useBrowser(site);
afterAll(clock.remove);

/** In March, two months of $19 become packages, whose cards cost $7.50 each. It is now June. */
beforeAll(async () => {
  clock.moveTo(portlandInstant('2031-03-10T12:00'));
  const partner = await addPartner(site, { name: 'Pie Cart' });
  await desk
    .post(`${partner.path}/club-codes`, { count: 2, value: '12', cost: '7.50', payable: 'sent' })
    .expect(200);
  for (const name of ['Ann Diner', 'Bo Diner']) {
    const { path } = await newPerson(site, name);
    await desk.post(`${path}/months`, { months: 3, amount: '57', reason: 'Cash' }).expect(200);
  }
  await pick(desk, thisShipment(site), [partner]);
  await sendNow(site, desk);
  clock.moveTo(portlandInstant('2031-06-03T12:00'));
});

it.each(withAndWithoutScripts)(
  'on a phone, two clicks say whether March made money and who is owed, $mode',
  async ({ javaScriptEnabled }) => {
    const page = await browser.openAs(desk.operator(), '/admin', { viewport: PHONE, javaScriptEnabled });
    await page.getByRole('link', { name: 'Money', exact: true }).click();
    await page
      .getByRole('link', { name: 'March 2031: Earned $38.00, Card cost $15.00, Fees $0.00, Margin $23.00' })
      .click();

    await page.getByRole('heading', { name: 'March made $23.00' }).waitFor();
    await page.getByRole('link', { name: 'Pie Cart $15.00' }).waitFor();
    if (javaScriptEnabled) {
      await page.getByText('The same as a table').click();
      await expectAccessibleAndToFit(page);
    }

    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download the lines' }).click();
    expect((await download).suggestedFilename()).toBe('lines-2031-03-to-2031-03.csv');

    await page.getByRole('link', { name: /^Earned/ }).click();
    await page.getByRole('link', { name: 'Ann Diner' }).waitFor();
    expect(await page.locator('main').innerText()).toContain('These rows add up to $38.00');
    if (javaScriptEnabled) await expectAccessibleAndToFit(page);
  },
);

it('an owner says what months of an unknown price are worth', async () => {
  await setOpening(site, await newPerson(site), 2, null);
  const page = await browser.openAs(desk.operator(), '/admin/books', { viewport: PHONE });
  await page.getByRole('link', { name: /^Opening.*Unknown/ }).waitFor();
  await page.getByLabel('What one of those months is worth').fill('$17.50');
  await page.getByRole('button', { name: 'Fill it in' }).click();
  await toast(page, 'Valued 1 opening balance').waitFor();
  await page.getByRole('link', { name: /^Opening.*\$35\.00/ }).waitFor();
});
