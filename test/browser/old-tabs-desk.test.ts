import { EventEmitter, once } from 'node:events';
import { describe, expect, it } from '@jest/globals';
import type { BrowserContextOptions, Page } from 'playwright';
import { createAccount, signedInClient, submit } from '../support/accounts.js';
import {
  calm,
  expectAccessible,
  hydrated,
  PHONE,
  toast,
  useBrowser,
  withAndWithoutScripts,
} from '../support/browser.js';
import { apply, personOf, useDesk } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { follow, press, type } from '../support/member-steps.js';
import { useSite } from '../support/site.js';

const site = useSite();
const desk = useDesk(site);
const browser = useBrowser(site);

async function open(path: string, options: BrowserContextOptions = {}) {
  const operator = await createAccount(site, { role: 'operator' });
  return { operator, page: await browser.openAs(operator, path, { ...calm, viewport: PHONE, ...options }) };
}
const notes = (page: Page) => page.getByLabel(/^Notes/);
const problem = (page: Page) => page.locator('.form__problem');
const savedNotes = async (id: string) =>
  (await site.sql<{ notes: string }>('SELECT notes FROM subscribers WHERE id = $1', [id]))[0]?.notes;
const endSessions = ({ id }: { id: string }) =>
  site.sql(`DELETE FROM sessions WHERE sess ->> 'accountId' = $1`, [id]);

describe.each(withAndWithoutScripts)('$mode', ({ javaScriptEnabled }) => {
  it.each(['an application', 'a person'])('notes on %s never replace others unseen', async (kind) => {
    browser.expectErrors(/status of 409/);
    const application = await apply(site);
    const { path } = kind === 'a person' ? await personOf(site, application.email) : application;
    const { page } = await open(path, { javaScriptEnabled });
    await desk.post(`${path}/notes`, { notes: 'Called on Monday' }).expect(200);
    await notes(page).fill('Closed in August');
    await press(page, 'Save notes');
    await problem(page).getByText('Called on Monday').waitFor();
    expect(await notes(page).inputValue()).toBe('Closed in August');
    expect((await desk.get(path)).text).toContain('Called on Monday');
    if (javaScriptEnabled) {
      expect(await page.locator('.toast').count()).toBe(0);
      await expectAccessible(page);
    }

    await notes(page).fill('Called, and closed in August');
    await press(page, 'Save notes');
    await toast(page, 'Saved notes').waitFor();
    expect((await desk.get(path)).text).toContain('Called, and closed in August');
  });

  it('a decline does not overturn an approval that came while it was written', async () => {
    browser.expectErrors(/status of 409/);
    const { path, email, id } = await apply(site);
    const { page } = await open(path, { javaScriptEnabled });
    await follow(page, 'Decline…');
    await page.getByLabel('Message').fill('Not this year.');
    await desk.post(`${path}/approval`, { subject: 'Welcome', message: 'Yes!' }).expect(200);
    await press(page, 'Decline and send');
    await problem(page).getByText(`${desk.operator().email} approved this application`).waitFor();
    expect(await page.getByLabel('Message').inputValue()).toBe('Not this year.');
    await site.mailSettled();
    expect(site.inbox.all(email).filter(({ text }) => text.includes('Not this year'))).toEqual([]);
    expect(await site.sql('SELECT status FROM subscribers WHERE id = $1', [id])).toEqual([
      { status: 'approved' },
    ]);
  });

  it('text outlasts its session, when the sign-in happens in another tab', async () => {
    browser.expectErrors(/status of 401/);
    const { path, id } = await apply(site);
    const { page, operator } = await open(path, { javaScriptEnabled });
    await notes(page).fill('A long thought');
    await endSessions(operator);
    await press(page, 'Save notes');
    await problem(page)
      .getByRole('link', { name: /^Sign in/ })
      .waitFor();
    const other = await page.context().newPage();
    const asked = javaScriptEnabled && page.waitForResponse('/auth/session');
    await other.goto('/auth');
    await asked;
    await type(other, { Email: operator.email, Password: operator.password });
    await press(other, 'Sign In');
    await other.waitForURL('/');
    await press(page, 'Save notes');
    await toast(page, 'Saved notes').waitFor();
    expect(await savedNotes(id)).toBe('A long thought');
  });
});

it('a letter that was saved too late is there again after signing in, until signing out', async () => {
  browser.expectErrors(/status of 401/);
  const { page, operator } = await open('/admin/letters/new');
  const text = 'Dear all,\n\nThe carts are back.';
  await page.getByLabel('Subject').fill('Spring');
  await page.locator('textarea').fill(text);
  await endSessions(operator);
  await page.getByRole('button', { name: /^Save/ }).click();
  await page.getByRole('link', { name: 'Sign in and come back here' }).click();
  await type(page, { Email: operator.email, Password: operator.password });
  await press(page, 'Sign In');
  await page.getByText('We kept what you entered').waitFor();
  expect(await page.locator('textarea').inputValue()).toBe(text);
  expect(await page.getByLabel('Subject').inputValue()).toBe('Spring');

  await page.goto('/account');
  await press(page, 'Sign out everywhere');
  await page.waitForURL('/');
  await page.waitForFunction(() => sessionStorage.length === 0);
});

it('unsaved notes are still there after approving, and can be discarded', async () => {
  const { path, id } = await apply(site);
  const { page } = await open(path);
  await notes(page).fill('Ask about the patio');
  await follow(page, 'Approve…');
  await press(page, 'Approve and send');
  await page.getByText('We kept what you entered').waitFor();
  expect(await notes(page).inputValue()).toBe('Ask about the patio');
  await Promise.all([page.waitForEvent('load'), press(page, 'Discard it')]);
  await hydrated(page);
  expect(await notes(page).inputValue()).toBe('');
  expect(await savedNotes(id)).toBeFalsy();
});

it('a post that gets no answer says so, and another try does not do it twice', async () => {
  const member = await createAccount(site);
  const { page } = await open(`/admin/members/${member.id}`);
  await page.clock.install();
  await page.route('**/sign-out', (route) => route.fetch(), { times: 1 });
  const form = page.locator('form[action$="/sign-out"][action^="/admin"]');
  await form.evaluate((element) => element.closest('details')?.setAttribute('open', ''));
  await form.getByRole('button').click();
  const lines = () => site.sql('SELECT FROM activity_lines WHERE subject_id = $1', [member.id]);
  await eventually(async () => expect(await lines()).toHaveLength(1));
  await page.clock.fastForward(20_000);
  await toast(page, 'No answer yet').waitFor();
  await form.getByRole('button').click();
  await toast(page, 'Already done').waitFor();
  expect(await lines()).toHaveLength(1);
});

it('months whose answer was lost are not added again from the reloaded page', async () => {
  const { id, path } = await personOf(site, (await apply(site)).email);
  const { page } = await open(path);
  const form = page.locator('form[action$="/months"]');
  const unfold = () => form.evaluate((element) => element.closest('details')?.setAttribute('open', ''));
  const lines = () => site.sql(`SELECT FROM activity_lines WHERE subject_id = $1`, [id]);
  await unfold();
  await form.locator('[name=months]').fill('3');
  await form.locator('[name=reason]').fill('Paid in cash');
  await page.route('**/months', (route) => route.fetch(), { times: 1 });
  await form.locator('[type=submit]').click();
  await eventually(async () => expect(await lines()).toHaveLength(1));
  await page.reload();
  await unfold();
  await form.getByText('We kept what you entered').waitFor();
  await form.locator('[type=submit]').click();
  await toast(page, 'Already done').waitFor();
  expect(await lines()).toHaveLength(1);
});

it('an old page does not erase records that it never listed', async () => {
  browser.expectErrors(/status of 409/);
  const { email } = await apply(site);
  const { page } = await open((await personOf(site, email)).path);
  await apply(site, { email, restaurantName: 'A second place' });
  await page.getByText('Erase this person').click();
  await press(page, 'Yes, erase them');
  await Promise.all([page.waitForEvent('load'), problem(page).getByRole('link').click()]);
  await page.getByText('Erase this person').click();
  await press(page, 'Yes, erase them');
  await toast(page, 'Erased a person').waitFor();
});

it('typing before the scripts have loaded keeps its caret', async () => {
  const { path } = await apply(site);
  await desk.post(`${path}/notes`, { notes: 'the end' }).expect(200);
  const { page } = await open('/admin');
  const line = new EventEmitter();
  const loaded = once(line, 'open');
  await page.route('**/*.js', (route) => loaded.then(() => route.continue()));
  await page.goto(path, { waitUntil: 'commit' });
  await notes(page).press('Control+Home');
  await page.keyboard.type('First ');
  line.emit('open');
  await hydrated(page);
  await page.keyboard.type('words, ');
  expect(await notes(page).inputValue()).toBe('First words, the end');
});

it('a desk page of one operator does nothing in the name of another', async () => {
  const { path, id } = await apply(site);
  const other = await signedInClient(site, await createAccount(site, { role: 'operator' }));
  await submit(other, `${path}/notes`, { notes: 'x', _account: desk.operator().id, _page: 'a page' }).expect(
    409,
  );
  expect(await savedNotes(id)).toBeFalsy();
});
