import { randomUUID } from 'node:crypto';
import { expect, it } from '@jest/globals';
import type { Page } from 'playwright';
import { startSlowInbox } from '../faults/support.js';
import { createAccount } from '../support/accounts.js';
import { turnOnAuthenticator } from '../support/authenticator.js';
import { calm, hydrated, PHONE, toast, useBrowser } from '../support/browser.js';
import { fillWaitlist, personOf, useDesk } from '../support/desk.js';
import { linkIn } from '../support/inbox.js';
import { headingIs, press, type } from '../support/member-steps.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { askToJoin } from '../support/waitlist.js';

const site = useSite();
const desk = useDesk(site);
const browser = useBrowser(site);
const onPhone = { ...calm, viewport: PHONE };

it('a flyer counts for someone who signs up, and joins in the tab that their webmail opened', async () => {
  const [page, email] = [await browser.open('/?source=market', calm), newEmail()];
  await page.goto('/auth/sign-up');
  await hydrated(page);
  await page.getByRole('textbox', { name: 'Email' }).fill(email);
  await page.locator('input[autocomplete=new-password]').fill('one for the road');
  await press(page, 'Sign Up');
  const { url } = linkIn(await site.inbox.next(email), '/auth/confirmation');
  const tab = await page.context().newPage();
  await tab.goto(url, { referer: 'http://inbox.example/' });
  await hydrated(tab);
  await tab.getByRole('main').getByRole('button').click();
  await press(tab, 'Join the Waitlist');
  await headingIs(tab, 'Your place in line');
  expect(await site.sql('SELECT source FROM subscribers WHERE email = $1', [email])).toEqual([
    { source: 'market' },
  ]);
});

it('an address of 67 characters makes no page scroll sideways on a phone', async () => {
  const [email, next] = ['w', 'm'].map((letter) => `${letter.repeat(55)}@example.com`) as [string, string];
  const tooWide: string[] = [];
  const measure = async (page: Page) => {
    if ((await page.evaluate(() => document.documentElement.scrollWidth)) > PHONE.width)
      tooWide.push(new URL(page.url()).pathname);
  };
  const visit = async (page: Page, paths: string[]) => {
    for (const path of paths) {
      await page.goto(path);
      await measure(page);
    }
  };

  const { confirmation, entry } = await askToJoin(site, { email });
  const account = await createAccount(site, { email });
  await site.post('/my-data', { email }).expect(200);
  await site.post('/auth/forgot-password', { email }).expect(200);
  const page = await browser.openAs(account, '/account/email', onPhone);
  await visit(page, [
    linkIn(await site.inbox.next(email, /password/i), '/auth/reset-password').path,
    '/account/email',
  ]);
  await type(page, { 'New email': next, 'Current password': account.password });
  await press(page, 'Send a confirmation link');
  await headingIs(page, 'Check your email');
  await measure(page);
  await visit(page, [
    confirmation.path,
    entry.path,
    linkIn(await site.inbox.next(next), '/account/email-confirmation').path,
    linkIn(await site.inbox.next(email, /^Your data/), '/my-data/choices').path,
    ...['/', '/account/erasure', '/account/download', '/account/authenticator', '/account/cards', '/account'],
  ]);
  await press(page, 'Cancel the change');
  const told = toast(page, 'Change canceled');
  expect(await told.evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
  await measure(page);

  const { path } = await personOf(site, email);
  await desk.post(`${path}/invitation`).expect(200);
  const lists = ['people', 'waitlist', 'members', 'memberships?standing=invited', 'mail', 'activity'].map(
    (list) => `/admin/${list}`,
  );
  await visit(await browser.openAs(desk.operator(), '/admin', onPhone), [path, ...lists]);
  expect(tooWide).toEqual([]);
});

it('a recovery code that was used is refused in words about recovery codes', async () => {
  const account = await createAccount(site);
  const [code = ''] = (await turnOnAuthenticator(site, account)).recoveryCodes;
  browser.expectErrors(/422/);
  for (const answer of [/Welcome back|signed in/i, /That recovery code is wrong, or has been used/]) {
    const page = await browser.open('/auth', calm);
    await type(page, { Email: account.email, Password: account.password });
    await press(page, 'Sign In');
    await type(page, { Code: code });
    await press(page, 'Sign In');
    await toast(page, answer).waitFor();
  }
});

it('a stopped letter’s page follows the mail that was leaving at that moment', async () => {
  const inbox = await startSlowInbox();
  await fillWaitlist(site, 1, { news: true });
  await site.mailSettled();
  await site.restart({ SMTP_URL: inbox.url });
  const path = `/admin/letters/${randomUUID()}`;
  await desk.post(path, { audience: 'news', subject: 'Pie', body: 'Hello' }).expect(200);
  await desk.post(`${path}/dispatch`).expect(200);
  await inbox.has(1);
  const page = await browser.openAs(desk.operator(), path, calm);
  await page.getByText('Stop sending').click();
  await press(page, 'Yes, stop it');
  await page.getByText('1 mail had begun to leave').waitFor();
  inbox.replies[0]?.();
  await page.getByText('1 of 1 sent.').waitFor();
  await site.restart();
  await inbox.stop();
});
