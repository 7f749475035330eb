import { expect } from '@jest/globals';
import type { Page } from 'playwright';
import { PASSWORD } from '../support/accounts.js';
import { expectAccessible, hydrated, PHONE, toast, useBrowser } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { anApplication } from '../support/samples.js';
import { boxOf, button, heading, link, retype } from '../support/screen.js';
import type { Run } from './sandbox.js';

async function fill(page: Page, fields: Record<string, string>) {
  await hydrated(page);
  for (const [name, text] of Object.entries(fields))
    await retype(page.locator(`main [name=${name}]`).first(), text);
}

/** Presses a button at the desk, and waits for the toast that says it is done. */
async function act(page: Page, name: string, done: string) {
  await button(page, name).click();
  await toast(page, done).waitFor();
}

/** Opens a mail in the local inbox, and follows one of its links on a phone. */
async function followInMail(inbox: Page, subject: RegExp, name: string) {
  const listed = inbox.getByText(subject).first();
  // A mail that comes while the inbox is still loading may not be listed until it loads again.
  await eventually(async () => {
    await inbox.reload();
    await listed.waitFor({ timeout: 10_000 });
  }, 60_000);
  await listed.click();
  const mail = inbox.frameLocator('iframe');
  const target = mail.getByRole('link', { name }).and(mail.locator('[target]')).first();
  const [opened] = await Promise.all([inbox.context().waitForEvent('page'), target.click()]);
  await opened.setViewportSize(PHONE);
  await hydrated(opened);
  return opened;
}

/** Gives a function that takes a restaurant's card all the way to a diner's phone, on a club that has just been started. */
export function useFirstPackage() {
  const site = { url: '' };
  const browser = useBrowser(site);
  return (run: Run) => {
    site.url = run.address('Site');
    return sendFirstPackage(browser, run);
  };
}

async function sendFirstPackage(browser: ReturnType<typeof useBrowser>, run: Run) {
  browser.expectErrors(new RegExp(`^Requested ${run.address('Inbox')}`));

  const owner = await browser.open('/applications');
  await fill(owner, anApplication({ restaurantName: 'Dumpling Hall' }));
  await button(owner, 'Submit Application').click();
  await heading(owner, 'Application Received!').waitFor();

  const desk = await browser.open(/Desk +(http\S+)/.exec(run.output)?.[1] ?? '');
  await fill(desk, { email: 'owner@example.com', password: PASSWORD });
  await button(desk, 'Create the operator').click();
  await heading(desk, 'Are we ready for the 15th?').waitFor();
  for (const name of ['Partners', 'Applications', 'Dumpling Hall', 'Approve…'])
    await link(desk, name).click();
  await act(desk, 'Approve and send', 'Approved');
  await act(desk, 'Make a partner', 'Made a partner');
  await act(desk, 'Publish', 'Published');
  await link(desk, 'Add codes').click();
  await fill(desk, { codes: '0042-7781-9034\n0042-7781-9035', value: '$36' });
  await button(desk, 'Preview').click();
  await heading(desk, '2 new codes, worth $72').waitFor();
  await act(desk, 'Add to stock', 'Added 2 codes');

  const diner = await browser.open('/', { viewport: PHONE });
  await heading(diner, 'Dumpling Hall').waitFor();
  await diner.goto('/waitlist');
  await fill(diner, { name: 'Test Diner', email: 'diner@example.com' });
  await button(diner, 'Join the Waitlist').click();
  await heading(diner, 'Check your email').waitFor();
  const inbox = await browser.newPage();
  await inbox.goto(run.address('Inbox'));
  const confirmation = await followInMail(inbox, /^Confirm your place/, 'Confirm my place');
  await button(confirmation, 'Confirm my place').click();
  await confirmation.getByText(/You're number 1/).waitFor();

  await desk.goto('/admin/people');
  await link(desk, 'diner@example.com').click();
  await desk.getByText('Invite them now').click();
  await act(desk, 'Send the invitation', 'Invited');
  await fill(desk, { months: '3', reason: 'Paid $57 in cash' });
  await act(desk, 'Record months', 'Added 3 paid months');

  await link(desk, 'Shipments').click();
  await desk.getByRole('row').last().getByRole('link').click();
  await desk.getByRole('checkbox', { name: 'Dumpling Hall' }).check();
  await act(desk, 'Save the partners', 'Picked');
  await desk.getByText('This package has 1 card worth $36').first().waitFor();
  const isAfterTheHour = await desk.getByText(/^Was due on/).isVisible();
  await desk.getByText('Send now', { exact: true }).click();
  if (isAfterTheHour) await desk.getByRole('checkbox', { name: /^Include 1 newcomer/ }).check();
  else expect(await desk.getByRole('checkbox', { name: /newcomer/ }).count()).toBe(0);
  await act(desk, 'Yes, send now', 'Started sending');

  const card = await followInMail(inbox, /gift cards are here: \$36 to spend/, 'Open this card');
  await inbox.close();
  await heading(card, 'Dumpling Hall').waitFor();
  expect(await card.locator('.gift-card__code').textContent()).toBe('Code: 0042-7781-9034');
  const qr = await boxOf(card.getByRole('img', { name: 'The code as a QR code' }));
  expect(qr.bottom).toBeLessThanOrEqual(PHONE.height);
  await expectAccessible(card);
}
