import { expect, it } from '@jest/globals';
import {
  calm,
  expectAccessibleAndToFit,
  hydrated,
  toast,
  useBrowser,
  withAndWithoutScripts,
} from '../support/browser.js';
import { useDesk } from '../support/desk.js';
import { newEmail } from '../support/samples.js';
import { button, heading, link, retype } from '../support/screen.js';
import { useSite } from '../support/site.js';

const site = useSite();
const desk = useDesk(site);
const browser = useBrowser(site);

it.each(withAndWithoutScripts)(
  '$mode, an owner adds, reprices, moves, flags and retires a plan, and a visitor joins for it',
  async ({ mode, javaScriptEnabled }) => {
    browser.expectErrors(/status of 422/);
    const name = `Yearly ${mode}`;
    const page = await browser.openAs(desk.operator(), '/admin/plans', { javaScriptEnabled, ...calm });
    await page.getByLabel('Name').fill(name);
    await page.getByLabel('Months').fill('12');
    await page.getByLabel('Price').fill('a lot');
    await button(page, 'Add and offer it').click();
    await page.locator('form').getByText('The price must be').waitFor();
    await retype(page.getByLabel('Price'), '156');
    await button(page, 'Add and offer it').click();
    await page.getByRole('heading', { name, level: 1 }).waitFor();

    await retype(page.getByLabel('Price', { exact: true }), '168');
    await button(page, 'Save').click();
    await toast(page, 'at $168.00 every 12 months').waitFor();
    await page.getByRole('cell', { name: '$156.00 every 12 months' }).waitFor();
    if (javaScriptEnabled) await expectAccessibleAndToFit(page);
    await button(page, 'Mark as most popular').click();
    await heading(page, 'Plans').waitFor();
    await button(page.locator('.plan', { hasText: name }), 'Earlier').click();
    await toast(page, 'Moved the plan').waitFor();
    if (javaScriptEnabled) await expectAccessibleAndToFit(page);

    const visitor = await browser.open('/', { javaScriptEnabled, ...calm });
    expect(await visitor.locator('.plan').nth(2).textContent()).toMatch(
      /^Yearly.*\$14\.00 per month.*44%.*Most popular/,
    );
    if (javaScriptEnabled) await expectAccessibleAndToFit(visitor);
    const [form, email] = [visitor.locator('#waitlist-form'), newEmail()];
    expect(await form.getByRole('combobox').count()).toBe(0);
    await form.getByLabel('Name').fill('Sam');
    await form.getByLabel('Email', { exact: true }).fill(email);
    await button(form, 'Join the Waitlist').click();
    expect((await site.inbox.next(email)).text).toContain(`the ${name} plan`);

    await link(page, `Edit ${name}`).click();
    if (javaScriptEnabled) await hydrated(page);
    await page.getByText('Retire', { exact: true }).click();
    await button(page, 'Yes, retire it').click();
    await heading(page, 'Retired').waitFor();
    expect(await page.locator('.plan').count()).toBe(3);
  },
);
