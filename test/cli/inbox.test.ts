import { expect, jest, test } from '@jest/globals';
import { expectAccessible, hydrated, PHONE } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { launchBrowser } from '../support/launch.js';
import { Sandbox } from './sandbox.js';

jest.setTimeout(180_000);
const box = new Sandbox();

test('a newcomer joins the waitlist, fixes a typo, and confirms by clicking in the local inbox', async () => {
  const run = await box.run('start').ready();
  const browser = await launchBrowser();
  try {
    const context = await browser.newContext();
    const page = await context.newPage();
    await page.setViewportSize(PHONE);
    const home = await page.goto(`${run.address('Site')}/waitlist`);
    expect(home?.headers()['x-frame-options']).toBe('DENY');
    await hydrated(page);
    await page.getByLabel('Name', { exact: true }).fill('Mara');
    const email = page.getByLabel('Email', { exact: true });
    await email.fill('mara@example.con');
    const suggestion = page.getByRole('button', { name: 'Did you mean mara@example.com?' });
    await suggestion.waitFor();
    await expectAccessible(page);
    await suggestion.click();
    await eventually(async () => expect(await email.inputValue()).toBe('mara@example.com'));
    await page.getByRole('button', { name: 'Join the Waitlist' }).click();

    const [inbox] = await Promise.all([
      context.waitForEvent('page'),
      page.getByRole('main').getByRole('link', { name: 'Open the local inbox' }).click(),
    ]);
    await inbox
      .getByText(/^Confirm your place/)
      .first()
      .click();
    const button = inbox.frameLocator('iframe').getByRole('link', { name: 'Confirm my place' });
    await button.and(inbox.frameLocator('iframe').locator('[target]')).waitFor();
    const [opened] = await Promise.all([context.waitForEvent('page'), button.click()]);
    await hydrated(opened);
    await opened.getByRole('button', { name: 'Confirm my place' }).click();
    await opened.waitForURL(/waitlist\/entry/);
  } finally {
    await browser.close();
  }
});
