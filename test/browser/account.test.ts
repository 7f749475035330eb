import { describe, expect, it } from '@jest/globals';
import type { BrowserContextOptions, Page } from 'playwright';
import { Operators } from '../../src/auth/operators/operators.service.js';
import { createAccount, resetLinkFor, roleOf, signedInClient, signIn, signUp } from '../support/accounts.js';
import { codeFor, turnOnAuthenticator } from '../support/authenticator.js';
import {
  calm,
  expectAccessibleAndToFit,
  hydrated,
  PHONE,
  toast,
  useBrowser,
  withAndWithoutScripts,
} from '../support/browser.js';
import { linkIn } from '../support/inbox.js';
import { follow, headingIs, press, type } from '../support/member-steps.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';

const site = useSite();
const browser = useBrowser(site);

async function openAccount(options: BrowserContextOptions) {
  const account = await createAccount(site);
  return { ...account, page: await browser.openAs(account, '/account', { ...calm, ...options }) };
}

describe.each(withAndWithoutScripts)('$mode, a member', ({ javaScriptEnabled }) => {
  it('joins the waitlist in one click, and takes the place along to a new address', async () => {
    const { page, email, password } = await openAccount({ javaScriptEnabled });
    await press(page, 'Join the Waitlist');
    await headingIs(page, 'Your place in line');
    const place = await page.locator('.place-ticket').textContent();
    expect(place).toContain('Quarterly Discovery');

    const moved = newEmail('moved');
    await follow(page, 'Change email');
    await type(page, { 'New email': moved, 'Current password': password });
    await press(page, 'Send a confirmation link');
    await headingIs(page, 'Check your email');
    await page.goto(linkIn(await site.inbox.next(moved), '/account/email-confirmation').url);
    await press(page, 'Confirm this address');
    await toast(page, `sign in with ${moved}`).waitFor();
    expect(await page.locator('.place-ticket').textContent()).toBe(place);
    await site.inbox.next(email, /email was changed/);
  });

  it('turns an authenticator app on, and then needs its code', async () => {
    const { page, email, password } = await openAccount({ javaScriptEnabled });
    await follow(page, 'Set up an app');
    await page.getByRole('img', { name: /QR code/ }).waitFor();
    const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
    await type(page, { 'Code from the app': codeFor(secret), 'Current password': password });
    await press(page, 'Turn on');
    await headingIs(page, 'Save your recovery codes');
    expect(await page.locator('code').count()).toBe(10);
    await site.inbox.next(email, /authenticator app is on/);

    const next = await browser.open('/account', { javaScriptEnabled });
    await type(next, { Email: email, Password: password });
    await press(next, 'Sign In');
    await type(next, { Code: codeFor(secret, 1) });
    await press(next, 'Sign In');
    await next.getByText('10 left').waitFor();
  });

  it('signs another browser out, changes the password, and deletes the account', async () => {
    const { page, email, password } = await openAccount({ javaScriptEnabled });
    const other = await signedInClient(site, { email, password });
    await page.reload();
    await press(page, 'Sign out A browser');
    await toast(page, 'no longer signed in').waitFor();
    expect(await roleOf(other)).toBe('visitor');

    await follow(page, 'Change password');
    await type(page, { 'Current password': password, 'New password': 'one for the road' });
    await press(page, 'Change password');
    await follow(page, 'Delete account');
    await type(page, { 'Current password': 'one for the road' });
    await press(page, 'Delete my account');
    await toast(page, 'Account deleted').waitFor();
    await site.inbox.next(email, /account was deleted/);
  });
});

describe('on a phone and a desktop, axe passes and nothing overflows on', () => {
  async function check(page: Page, ...paths: string[]) {
    for (const path of paths) {
      if (path) await page.goto(path);
      await hydrated(page);
      await expectAccessibleAndToFit(page);
    }
  }

  it('the pages for getting in', async () => {
    browser.expectErrors(/status of 410/);
    const [account, page] = [await createAccount(site), await browser.newPage()];
    await check(page, '/auth', '/auth/sign-up', '/auth/forgot-password', '/auth/resend-confirmation');
    await check(page, (await signUp(site)).path, (await resetLinkFor(site, account.email)).path);
    await check(page, '/auth/confirmation', (await site.app.get(Operators).firstOperatorLink()) ?? '');
    await turnOnAuthenticator(site, account);
    await signIn(page, account);
    await check(page, '/auth/second-factor');
  }, 120_000);

  it('a member’s own pages', async () => {
    const { page, ...account } = await openAccount({ viewport: PHONE });
    await check(page, '/account', '/account/password', '/account/email', '/account/authenticator');
    const secret = await page.locator('[name=secret]').inputValue();
    await type(page, { 'Code from the app': codeFor(secret), 'Current password': account.password });
    await press(page, 'Turn on');
    await headingIs(page, 'Save your recovery codes');
    await check(page, '');

    const email = newEmail('a-rather-long-address-for-a-narrow-screen');
    await page.request.post('/account/waitlist');
    await page.request.post('/account/email', { form: { email, password: account.password } });
    await check(page, linkIn(await site.inbox.next(email), '/account/email-confirmation').path);
    await check(
      page,
      '/account',
      '/account/recovery-codes',
      '/account/authenticator/removal',
      '/account/deletion',
    );
  }, 120_000);
});
