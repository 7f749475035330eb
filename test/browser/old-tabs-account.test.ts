import { describe, expect, it } from '@jest/globals';
import type { BrowserContextOptions, Page } from 'playwright';
import { createAccount, resetLinkFor, signIn } from '../support/accounts.js';
import { codeFor, turnOnAuthenticator } from '../support/authenticator.js';
import {
  calm,
  expectAccessible,
  PHONE,
  toast,
  useBrowser,
  withAndWithoutScripts,
} from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { follow, headingIs, press, type } from '../support/member-steps.js';
import { useSite } from '../support/site.js';
import { joinWaitlist } from '../support/waitlist.js';

const site = useSite();
const browser = useBrowser(site);

async function open(path: string, options: BrowserContextOptions = {}) {
  const account = await createAccount(site);
  return { ...account, page: await browser.openAs(account, path, { ...calm, ...options }) };
}

/** The next post is carried out, but its answer never reaches the browser, as with a second click. */
async function loseAnswer(page: Page, path: string, click: () => Promise<unknown>, { times = 1 } = {}) {
  let lost: { cookie: string; answers: string[] } | undefined;
  await page.route(
    path,
    async (route) => {
      const { cookie = '', 'content-type': type = '' } = await route.request().allHeaders();
      const post = {
        method: 'POST',
        headers: { cookie, 'content-type': type },
        body: route.request().postData(),
      };
      const send = async () => (await fetch(site.url + path, { ...post, redirect: 'manual' })).text();
      const answers = await Promise.all(Array.from({ length: times }, send));
      await route.fulfill({ status: 204 });
      lost = { cookie, answers };
    },
    { times: 1 },
  );
  await click();
  return eventually(() => lost ?? Promise.reject(new Error('The post has not been answered yet')));
}

async function codesOn(page: Page) {
  await headingIs(page, 'Save your recovery codes');
  return page.locator('code').allInnerTexts();
}

async function expectToSignIn(account: { email: string; password: string }, code = '') {
  const client = site.client();
  await client.post('/auth/sign-in').send({ email: account.email, password: account.password });
  await client.post('/auth/second-factor').send({ code });
  await client.get('/account').expect(200);
}

const entryOf = (email: string) =>
  site.sql('SELECT preferred_plan AS plan, marketing_consent AS news FROM subscribers WHERE email = $1', [
    email,
  ]);

describe('a double click whose first answer is lost', () => {
  it('on Turn on still shows the codes, and stays signed in', async () => {
    const { page, email, password } = await open('/account/authenticator', { javaScriptEnabled: false });
    const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
    await type(page, { 'Code from the app': codeFor(secret), 'Current password': password });
    const turnOn = () => press(page, 'Turn on');
    const { cookie, answers } = await loseAnswer(page, '/account/authenticator', turnOn, { times: 3 });
    await turnOn();
    const codes = await codesOn(page);
    expect(codes).toHaveLength(10);
    for (const answer of answers) expect(answer).toContain(codes[0]);
    await page.reload();
    expect(await codesOn(page)).toEqual(codes);
    await follow(page, 'Back to your account');
    await page.getByText('10 left').waitFor();
    await expectToSignIn({ email, password }, codes[0]);

    // The old cookie is good for that post alone.
    await site.client().get('/account').set('Cookie', cookie).expect(303);
    await site.post('/account/recovery-codes', { password }).set('Cookie', cookie).expect(401);
    await site.mailSettled();
    expect(site.inbox.all(email).filter(({ subject }) => subject.includes('app is on'))).toHaveLength(1);
  });

  it('on Change password says that it is changed, and stays signed in', async () => {
    const { page, password } = await open('/account/password', { javaScriptEnabled: false });
    await type(page, { 'Current password': password, 'New password': 'one for the road' });
    const { cookie } = await loseAnswer(page, '/account/password', () => press(page, 'Change password'));
    const withOldPassword = { password, newPassword: 'a stranger’s choice' };
    await site.post('/account/password', withOldPassword).set('Cookie', cookie).expect(422);
    await press(page, 'Change password');
    await toast(page, 'Password changed').waitFor();
    await headingIs(page, 'Your account');
  });
});

it('saved recovery codes outlast a reload, and an older tab', async () => {
  browser.expectErrors(/status of 409/);
  const account = await createAccount(site);
  const { secret } = await turnOnAuthenticator(site, account);
  const page = await browser.newPage();
  await signIn(page, account);
  await page.request.post('/auth/second-factor', { form: { code: codeFor(secret) } });
  const older = await page.context().newPage();
  for (const tab of [older, page]) {
    await tab.goto('/account/recovery-codes');
    await type(tab, { 'Current password': account.password });
  }
  await press(page, 'Make new codes');
  const codes = await codesOn(page);
  await page.reload();
  expect(await codesOn(page)).toEqual(codes);
  await press(older, 'Make new codes');
  await older.locator('.form__problem', { hasText: 'no new ones were made' }).waitFor();
  await expectToSignIn(account, codes[0]);
});

it('a waitlist page from before an unsubscribe saves only what was changed on it', async () => {
  const { email, entry, unsubscribe } = await joinWaitlist(site, { marketingConsent: true });
  const page = await browser.open(entry.path);
  await site.client().post(unsubscribe.path).expect(200);
  await page.getByLabel('Your plan').selectOption('monthly');
  await press(page, 'Save changes');
  await toast(page, 'Saved').waitFor();
  expect(await entryOf(email)).toEqual([{ plan: 'monthly', news: false }]);

  await site.post('/waitlist/entry', { token: entry.token, plan: 'semi-annual' }).expect(200);
  await page.getByRole('checkbox').check();
  await Promise.all([page.waitForEvent('load'), press(page, 'Save changes')]);
  expect(await entryOf(email)).toEqual([{ plan: 'semi-annual', news: true }]);
});

describe('after another account’s reset link is used in a second tab, the account page', () => {
  async function switchAccount(page: Page) {
    const other = await createAccount(site);
    const second = await page.context().newPage();
    await second.goto((await resetLinkFor(site, other.email)).path);
    await type(second, { 'New password': 'one for the road' });
    await second.getByRole('main').locator('[type=submit]').click();
    await second.waitForURL('/');
    return other;
  }

  it('follows', async () => {
    const { page } = await open('/account');
    const { email } = await switchAccount(page);
    await page.getByRole('main').getByText(email).waitFor();
  });

  it('refuses, with scripts off', async () => {
    browser.expectErrors(/status of 409/);
    const { page } = await open('/account', { javaScriptEnabled: false });
    const { email } = await switchAccount(page);
    await press(page, 'Join the Waitlist');
    await headingIs(page, 'Another account is signed in');
    expect(await entryOf(email)).toEqual([]);
  });
});

it.each(withAndWithoutScripts)(
  '$mode, a member changes plan and news, and leaves the line',
  async ({ javaScriptEnabled }) => {
    const { page, email } = await open('/account', { javaScriptEnabled, viewport: PHONE });
    await page.getByRole('checkbox').check();
    await press(page, 'Join the Waitlist');
    await headingIs(page, 'Your place in line');
    expect(await entryOf(email)).toMatchObject([{ news: true }]);
    if (javaScriptEnabled) await expectAccessible(page);

    await page.getByLabel('Your plan').selectOption('monthly');
    await page.getByRole('checkbox').uncheck();
    await press(page, 'Save changes');
    await page.getByText('You chose Monthly').waitFor();
    expect(await entryOf(email)).toEqual([{ plan: 'monthly', news: false }]);

    await page.getByText('Leave the waitlist').click();
    const warning = page.locator('.confirmation__panel');
    expect(await warning.evaluate((box) => getComputedStyle(box).backgroundColor)).toBe('rgb(249, 231, 227)');
    await press(page, 'Yes, erase my entry');
    await headingIs(page, 'Save your place in line');
    expect(await entryOf(email)).toEqual([]);
  },
);
