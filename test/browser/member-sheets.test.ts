import { expect, it } from '@jest/globals';
import { signIn } from '../support/accounts.js';
import { expectAccessible, hydrated, PHONE, useBrowser, withAndWithoutScripts } from '../support/browser.js';
import { exported, useClubAt } from '../support/moves.js';
import { button, heading, link } from '../support/screen.js';

const { site, desk } = useClubAt('2031-03-02T12:00');
const browser = useBrowser(site);

const sheet = [
  'Name,Email,Plan,Months left,Member since,Last paid,Paused,Newsletter',
  'Ana Ruiz,ana@example.com,Quarterly,2,6/23/2028,$54,,yes',
  'Bo Li,bo@example.com,Founders,6,1/15/2029,$80,,no',
  'Cy Dunn,cy@example.com,Monthly,1,9/30/2030,$25,yes,',
  'Di Fox,di@example.com,Monthly,0,1/5/2030,$25,,',
  'Ed Gray,ed@example.com,Monthly,ask him,2/1/2031,$25,,',
].join('\n');

it.each(withAndWithoutScripts)(
  'an operator brings members as a list of people, rehearses, corrects, moves them in and undoes it, $mode',
  async ({ javaScriptEnabled }) => {
    const page = await browser.newPage({ javaScriptEnabled, viewport: PHONE });
    const check = async () => {
      if (javaScriptEnabled) await hydrated(page).then(() => expectAccessible(page));
      expect(await page.locator('html').evaluate((html) => html.scrollWidth)).toBe(PHONE.width);
    };
    await signIn(page, desk.operator());
    await page.goto('/admin/imports/members');
    await check();
    await page.goto('/admin/imports');
    await page
      .getByLabel('A file')
      .setInputFiles({ name: 'members.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) });
    await button(page, 'Show a preview').click();
    await heading(page, 'This looks like a list of members').waitFor();
    await check();
    await button(page, 'Move them in as members').click();

    await page.getByLabel('“Founders” in “Plan”').selectOption('Semi-Annual Discovery');
    await check();
    await button(page, 'Use these answers').click();
    await heading(page, 'A rehearsal').waitFor();
    await page.getByLabel('The first month that this club serves').selectOption('April 2031');
    await button(page, 'Rehearse again').click();
    await heading(page, 'June 15').waitFor();
    await check();

    await link(page, '1 runs out').click();
    await heading(page, 'Correct a member’s months').waitFor();
    expect(await page.getByRole('table').innerText()).toMatch(/Ana Ruiz.*Apr, May.*Runs out in May/s);
    await check();
    await page.getByLabel('Their email').fill('ana@example.com');
    await page.getByLabel('Months left').fill('3');
    await button(page, 'Correct it').click();
    await page.getByText('Runs out in Jun').waitFor();
    await link(page, 'Back to the preview').click();
    await page.getByLabel('Where they agreed').fill('Our order form');
    await button(page, 'Move these members in').click();

    await heading(page, 'Moved in').waitFor();
    await check();
    expect(await exported(desk)).toMatchObject({
      'ana@example.com': { 'Months left': '3', 'First month': 'April 2031', 'Agreed to news': 'yes' },
      'bo@example.com': { Plan: 'Semi-Annual Discovery', 'Agreed to news': 'no' },
    });
    await page.getByText('Undo this move').click();
    await button(page, 'Yes, undo it').click();
    await heading(page, 'Undone').waitFor();
    expect(await exported(desk)).toEqual({});
  },
);
