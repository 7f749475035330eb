import { expect, it } from '@jest/globals';
import { signIn } from '../support/accounts.js';
import { expectAccessibleAndToFit, hydrated, PHONE, toast, useBrowser } from '../support/browser.js';
import { useDesk } from '../support/desk.js';
import { backUp, restore } from '../support/restores.js';
import { button, heading, link } from '../support/screen.js';
import {
  addMember,
  monthsLeft,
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

it('an operator goes from the overview through each step after a restore, on a phone', async () => {
  const member = await addMember(site, 2);
  await pick(desk, thisShipment(site), await stockedPartners(site, 3, 3));
  const dump = await backUp(site.database.url);
  await sendNow(site, desk);
  await site.inbox.next(member.email, PACKAGE);
  const [receipt] = (await site.inbox.next(desk.operator().email, /^Keep this: receipt 1, for 2 cards/))
    .attachments;
  await restore(site.database.url, dump);
  await site.restart();

  const page = await browser.newPage({ viewport: PHONE });
  await signIn(page, desk.operator());
  await page.goto('/admin');
  await link(page, 'See what may be missing').click();
  await heading(page, 'After a restore').waitFor();
  await hydrated(page);
  await expectAccessibleAndToFit(page);
  const file = { name: 'receipt-1.txt', mimeType: 'text/plain', buffer: receipt?.content ?? Buffer.alloc(0) };
  await page.getByLabel('A receipt', { exact: true }).setInputFiles(file);
  await button(page, 'Record its cards').click();
  await toast(page, 'Recorded the cards of receipt 1').waitFor();

  for (const answer of [
    'Each of them belongs here',
    'All payments are entered',
    'Receipt 1 is the newest',
    'The mail arrived',
    'All that I know of are done again',
  ]) {
    await button(page, answer).click();
    await page.getByText(`Your answer: ${answer}`).waitFor();
  }
  await page.locator('summary', { hasText: 'End the hold' }).click();
  await button(page, 'Yes, go on').click();
  await toast(page, 'Ended the hold').waitFor();
  expect(await monthsLeft(site, member)).toBe(1);
});
