import { describe, expect, it } from '@jest/globals';
import type { Page } from 'playwright';
import { createAccount, PASSWORD, signIn, signUp } from '../support/accounts.js';
import { expectAccessible, hydrated, toast, useBrowser, withAndWithoutScripts } from '../support/browser.js';
import { linkIn } from '../support/inbox.js';
import { follow, headingIs, press, type } from '../support/member-steps.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';

const site = useSite();
const browser = useBrowser(site);

const tab = (page: Page, name: string) => page.getByRole('tab', { name });
const signOutButton = (page: Page) => page.getByRole('banner').getByRole('button', { name: 'Sign Out' });
const signInLink = (page: Page) => page.getByRole('banner').getByRole('link', { name: 'Sign In' });

async function send(page: Page, button: string, email: string, password: string) {
  await type(page, { Email: email, Password: password });
  await press(page, button);
}

describe.each(withAndWithoutScripts)('$mode', ({ javaScriptEnabled }) => {
  const options = { javaScriptEnabled, reducedMotion: 'reduce' } as const;

  it('a visitor signs up, confirms with one button, and signs out', async () => {
    const [page, email] = [await browser.open('/auth', options), newEmail()];
    await tab(page, 'Sign Up').click();
    await page.getByText('An account is not a subscription').waitFor();
    await page.getByText('Password must be at least 6 characters').waitFor();
    await send(page, 'Sign Up', email, PASSWORD);
    await toast(page, /Account created!.*Please check your email to confirm your account\./).waitFor();
    await headingIs(page, 'Registration successful');

    await page.goto(linkIn(await site.inbox.next(email), '/auth/confirmation').url);
    expect(await page.locator('[type=password]').count()).toBe(0);
    await press(page, 'Confirm and sign in');
    await headingIs(page, 'Your account');
    await signOutButton(page).click();
    await toast(page, /Signed out.*You have been successfully signed out\./).waitFor();
    await signInLink(page).waitFor();
  });

  it('in another browser, the confirmation asks for a password', async () => {
    browser.expectErrors(/status of 422/);
    const { email, path } = await signUp(site);
    const page = await browser.open(path, options);
    await type(page, { Password: 'short' });
    await press(page, 'Confirm and sign in');
    await toast(page, 'at least 6 characters').waitFor();
    await type(page, { Password: 'chosen on the phone' });
    await press(page, 'Confirm and sign in');
    await headingIs(page, 'Your account');
    await site.post('/auth/sign-in', { email, password: 'chosen on the phone' }).expect(200);
  });

  it('a member mistypes, signs in, and arrives at the page they asked for', async () => {
    browser.expectErrors(/status of 422/);
    const { email, password } = await createAccount(site);
    const page = await browser.open('/account', options);
    await send(page, 'Sign In', email, 'not quite it');
    await toast(page, /Login failed.*reset your password/).waitFor();
    expect(await page.getByLabel('Email', { exact: true }).inputValue()).toBe(email);
    await send(page, 'Sign In', email, password);
    await toast(page, /Welcome back!.*You have successfully signed in\./).waitFor();
    expect(new URL(page.url()).pathname).toBe('/account');
  });

  it('a member resets a forgotten password', async () => {
    browser.expectErrors(/status of 410/);
    const { email } = await createAccount(site);
    const page = await browser.open('/auth', options);
    await follow(page, 'Forgot your password?');
    await type(page, { Email: email });
    await press(page, 'Send the link');
    await headingIs(page, 'Check your email');

    const { url, path } = linkIn(await site.inbox.next(email), '/auth/reset-password');
    // A mail scanner that runs scripts gets there first.
    await browser.open(path);
    await page.goto(url);
    await type(page, { 'New password': 'remembered this time' });
    await press(page, 'Save and sign in');
    await signOutButton(page).waitFor();
    await page.waitForLoadState();
    await page.goto(url);
    await headingIs(page, 'This link no longer works');
  });
});

it('the tabs follow the arrow keys, and the fields suit a password manager', async () => {
  const page = await browser.open('/auth');
  const kinds = () =>
    page
      .locator('[role=tabpanel] input:not([type=hidden])')
      .evaluateAll((inputs) => inputs.map((input) => input.getAttribute('autocomplete')));
  expect(await kinds()).toEqual(['username', 'current-password']);
  await tab(page, 'Sign In').focus();
  await page.keyboard.press('ArrowRight');
  await page.getByRole('tabpanel', { name: 'Sign Up' }).waitFor();
  expect(await page.locator('[aria-selected=true]:focus').textContent()).toBe('Sign Up');
  expect(await tab(page, 'Sign In').getAttribute('tabindex')).toBe('-1');
  expect(await kinds()).toEqual(['username', 'new-password']);
  await expectAccessible(page);
  await page.keyboard.press('Home');
  await page.getByRole('tabpanel', { name: 'Sign In' }).waitFor();
  expect(await page.getByRole('link', { name: 'Back to Home' }).getAttribute('href')).toBe('/');
});

describe('a toast', () => {
  it.each([
    ['Sign In', '', /^Error.*Please enter both email and password\./],
    ['Sign Up', '', /^Error.*Please enter both email and password\./],
    ['Sign Up', 'five5', /^Error.*Password must be at least 6 characters\./],
    ['Sign Up', 'password', /^Sign up failed.*most common/],
  ])('says why %s refuses "%s"', async (name, password, text) => {
    browser.expectErrors(/status of 422/);
    const page = await browser.open('/auth');
    await tab(page, name).click();
    await send(page, name, newEmail(), password);
    await toast(page, text).waitFor();
    expect(await page.locator(':focus').getAttribute('name')).toBe('password');
  });

  it.each([
    ['Sign In', 'Signing in...', 'Failed to sign in'],
    ['Sign Up', 'Creating account...', 'Failed to sign up'],
  ])('says when %s got no answer, after the button read "%s"', async (name, progress, text) => {
    browser.expectErrors(/ERR_FAILED/);
    const page = await browser.open('/auth');
    await page.route('/auth/sign-*', async (route) => {
      await page.getByRole('button', { name: progress, disabled: true }).waitFor();
      await route.abort();
    });
    await tab(page, name).click();
    await send(page, name, newEmail(), PASSWORD);
    await toast(page, new RegExp(`An error occurred.*${text}`)).waitFor();
  });

  it('says when signing out failed, and the member stays signed in', async () => {
    browser.expectErrors(/ERR_FAILED|status of 503/);
    const page = await browser.newPage();
    await signIn(page, await createAccount(site));
    await page.goto('/account');
    await hydrated(page);
    await page.route('/auth/sign-out', (route) => route.abort(), { times: 1 });
    await signOutButton(page).click();
    await toast(page, /An error occurred.*Failed to sign out/).waitFor();
    await site.database.whileDown(async () => {
      await signOutButton(page).click();
      await toast(page, /Error signing out.*There was a problem signing out\. Please try again\./).waitFor();
    });
    await page.reload();
    await headingIs(page, 'Your account');
  });
});

describe('other tabs', () => {
  async function another(page: Page, path: string) {
    const other = await page.context().newPage();
    await other.goto(path);
    await hydrated(other);
    return other;
  }

  it('follow a sign-in and a sign-out, and a public one keeps what was typed', async () => {
    const { email, password } = await createAccount(site);
    const page = await browser.open('/auth');
    const [form, auth] = [await another(page, '/applications'), await another(page, '/auth')];
    await type(form, { 'Restaurant name': 'Half-typed Kitchen' });

    await send(page, 'Sign In', email, password);
    await signOutButton(form).waitFor();
    await auth.waitForURL('/');
    const account = await another(page, '/account');
    await signOutButton(page).click();
    await signInLink(form).waitFor();
    await account.waitForURL('/auth');
    expect(await form.getByLabel('Restaurant name').inputValue()).toBe('Half-typed Kitchen');
  });
});

it.each(withAndWithoutScripts)(
  'Back after signing out shows no private page, $mode',
  async ({ javaScriptEnabled }) => {
    const [account, page] = [await createAccount(site), await browser.newPage({ javaScriptEnabled })];
    await signIn(page, account);
    await page.goto('/account');
    await signOutButton(page).click();
    await signInLink(page).waitFor();
    await page.goBack();
    await page.waitForURL('/auth');
    expect(await page.content()).not.toContain(account.email);
  },
);

it('a private page that the browser kept in memory is fetched again', async () => {
  const [account, page] = [await createAccount(site), await browser.newPage()];
  await signIn(page, account);
  await page.goto('/account');
  await hydrated(page);
  await site.sql('DELETE FROM sessions');
  // Playwright turns Chromium's back-forward cache off, so this is the event that a restored page would get.
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
  await page.waitForURL('/auth');
  expect(await page.content()).not.toContain(account.email);
});
