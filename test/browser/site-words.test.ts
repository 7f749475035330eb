import { afterEach, beforeAll, describe, expect, it } from '@jest/globals';
import type { Page } from 'playwright';
import sharp from 'sharp';
import { CurrentOffer } from '../../src/offer/current-offer.service.js';
import { createAccount, type TestAccount } from '../support/accounts.js';
import {
  expectAccessibleAndToFit,
  hydrated,
  PHONE,
  useBrowser,
  withAndWithoutScripts,
} from '../support/browser.js';
import { button, heading, link } from '../support/screen.js';
import { useSite } from '../support/site.js';

const site = useSite();
const browser = useBrowser(site);

let owner: TestAccount;
beforeAll(async () => {
  owner = await createAccount(site, { role: 'operator' });
});
afterEach(async () => {
  await site.sql('DELETE FROM site_edits');
  await site.app.get(CurrentOffer).refresh();
});

async function previewFrom(page: Page) {
  const [preview] = await Promise.all([page.context().waitForEvent('page'), button(page, 'Preview').click()]);
  await preview.getByText('This is a preview').waitFor();
  return preview;
}

describe.each(withAndWithoutScripts)('on a phone, $mode', ({ javaScriptEnabled }) => {
  const options = { javaScriptEnabled, viewport: PHONE };

  it('an owner mends a mistake in an answer, previews it, saves it and goes back to the original', async () => {
    browser.expectErrors(/422/);
    const page = await browser.openAs(owner, '/admin/site/faq/hiring', options);
    await page.getByLabel('Answer').fill('Not at {{lowest prize}}.');
    await button(page, 'Save').click();
    await page.locator('.field__error', { hasText: 'is not one of the placeholders' }).waitFor();
    expect(await page.getByLabel('Answer').inputValue()).toBe('Not at {{lowest prize}}.');

    await page.getByLabel('Answer').fill('Not at {{lowest price}}.');
    const preview = await previewFrom(page);
    await preview.getByText('Not at $15.').waitFor({ state: 'attached' });
    await preview.close();

    await button(page, 'Save').click();
    await heading(page, 'The original words').waitFor();
    expect((await site.client().get('/faq')).text).toContain('Not at $15.');
    await page.getByText('Go back to the original words').click();
    await button(page, 'Use the original words').click();
    await heading(page, 'The original words').waitFor({ state: 'detached' });
    expect((await site.client().get('/faq')).text).toContain('list openings on this site');
  });

  it('an owner previews a new slide with its photo, and adds it', async () => {
    const page = await browser.openAs(owner, '/admin/site/slides/new', options);
    const buffer = await sharp({ create: { width: 500, height: 400, channels: 3, background: 'teal' } })
      .jpeg()
      .toBuffer();
    await page.getByLabel('Caption').fill('Pie night');
    await page.getByLabel('What the picture shows').fill('A pie');
    await page.getByLabel('New photo').setInputFiles({ name: 'pie.jpg', mimeType: 'image/jpeg', buffer });
    const preview = await previewFrom(page);
    await preview.getByRole('img', { name: 'A pie', exact: true }).waitFor();
    await preview.close();

    await button(page, 'Add to the site').click();
    await heading(page, 'Pie night').waitFor();
    await link(page, 'Slides').click();
    await button(page, 'Move “Pie night” up').click();
    await page.locator('.passages li:nth-child(5)', { hasText: 'Pie night' }).waitFor();
  });
});

it('the desk’s pages and a preview are accessible and fit, and so does the site under a long name', async () => {
  const page = await browser.openAs(owner, '/admin/site');
  await page
    .getByLabel('Name', { exact: true })
    .fill('The Rose City Supperclubandfoodcartsociety of Portland, Ore.');
  await button(page, 'Save').click();
  await heading(page, 'The original words').waitFor();
  for (const path of [
    '/admin/site',
    '/admin/site/slides',
    '/admin/site/terms-of-service/plans-and-renewal',
    '/',
  ]) {
    await page.goto(path);
    await hydrated(page);
    await expectAccessibleAndToFit(page);
  }
  await page.goto('/admin/site/faq/expiry');
  const preview = await previewFrom(page);
  await hydrated(preview);
  await expectAccessibleAndToFit(preview);
});
