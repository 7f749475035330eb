import { randomUUID } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import supertest from 'supertest';
import { Composer } from '../../src/mail/composer.service.js';
import { CurrentOffer } from '../../src/offer/current-offer.service.js';
import type { EmailKind } from '../../views/emails/index.js';
import { roleOf, signedInClient, submit } from '../support/accounts.js';
import { codeFor } from '../support/authenticator.js';
import { linkIn } from '../support/inbox.js';
import type { Site } from '../support/site.js';
import { GOOD_CARD } from '../support/stripe/pages.js';
import type { StandIn } from '../support/stripe/server.js';
import type { Released } from './make-dump.js';
import { mainText } from './page-text.js';

export async function payAtCheckout(site: Site, stripe: StandIn, token: string | undefined, plan: string) {
  const answer = await site.post('/membership/checkout', { token, plan }).expect(200);
  const { pathname } = new URL((answer.body as { location: string }).location);
  await supertest(stripe.url).post(pathname).type('form').send({ card: GOOD_CARD }).expect(303);
  await stripe.webhooks.deliver();
}

/** These load their props as they leave, so their samples were never stored. A dump has one of each waiting. */
const LOADED_LATE = /^(package|card-replacement|membership-.*)$/;

/** Each dump has the people of `records.ts`. This uses up their links, so it comes after the tests that only read. */
export function checkWhatBothReleasesHad(site: Site, released: Released, sampleMail: Record<string, object>) {
  const { applications, cookies, entries, mail, passwords, tokens } = released;
  const password = passwords.usual;
  const newPassword = 'a newer, longer password';
  const holding = (cookie: string) => site.client().set('Cookie', cookie);
  const desk = () => holding(cookies.operator);
  const textAt = async (path: string, client = desk()) => mainText((await client.get(path).expect(200)).text);
  const entryData = async (token: string) =>
    (await site.client().get(`/waitlist/entry/data?token=${token}`).expect(200)).body as object;
  const roleOnSignIn = async (name: string, typed: string) =>
    roleOf(await signedInClient(site, { email: `${name}@example.org`, password: typed }));

  it.each(Object.entries(released.exports))('exports the same rows and columns in %s', async (file, rows) => {
    const { text } = await desk().get(`/admin/${file}`).expect(200);
    // Later columns may follow the released ones.
    const beginnings = text
      .trimEnd()
      .split('\r\n')
      .map((row, index) => `${row},`.slice(0, `${rows[index] ?? ''},`.length));
    expect(beginnings).toEqual(rows.map((row) => `${row},`));
  });

  describe('mail that was waiting', () => {
    it.each([
      ['unconfirmed.late', /^Confirm your place/, '/waitlist/confirmation'],
      ['pending.late', /^Confirm your .* account/, '/auth/confirmation'],
      ['forgetful.late', /^Reset your/, '/auth/reset-password'],
      ['reader.late', /^Pie season$/, '/waitlist/entry'],
      ['invited.late', /^Your table is ready$/, '/waitlist/entry'],
    ])('to %s has a link that works', async (name, subject, path) => {
      const email = `${name}@example.org`;
      const link = linkIn(await site.inbox.next(email, subject), path);
      expect((await site.client().get(link.path).expect(200)).text).toContain(email);
    });

    it('can be of any other kind that the release had', () => {
      const samples = Object.entries(sampleMail).filter(([kind]) => !LOADED_LATE.test(kind));
      expect(samples.length).toBeGreaterThan(20);
      for (const [kind, props] of samples) {
        const envelope = { recipient: 'a@example.org', messageId: '<a@example.org>', mailingId: null };
        const row = { kind: kind as EmailKind, props, aboutId: randomUUID(), aboutVersion: 0, ...envelope };
        const { subject, text } = site.app.get(Composer).compose(row, site.app.get(CurrentOffer).now);
        expect(JSON.stringify([kind, subject, text])).not.toMatch(/undefined|NaN|\[object/);
      }
    });
  });

  describe('signing in', () => {
    it('is not needed by a browser that has a cookie', async () => {
      expect(await roleOf(desk())).toBe('operator');
      expect(await roleOf(holding(cookies.member))).toBe('member');
      // Their ticket is 3, and the two before them were invited.
      expect(await textAt('/account', holding(cookies.member))).toMatch(/number 1\b/);
    });

    it.each([
      ['operator', 'operator', password],
      ['everything', 'member', password],
      ['combining', 'member', passwords.combining],
      ['composed', 'member', passwords.composed],
    ])('takes the password of %s as it was typed', async (name, role, typed) => {
      expect(await roleOnSignIn(name, typed)).toBe(role);
    });

    it.each(Object.entries(released.secondFactors))(
      'asks the %s with a second factor for a code from the app, or an unspent recovery code',
      async (role, { email, key, spentCode, recoveryCodes }) => {
        for (const code of [codeFor(key, 1), recoveryCodes[0]]) {
          const client = await signedInClient(site, { email, password });
          await submit(client, '/auth/second-factor', { code: spentCode }).expect(422);
          expect(await roleOf(client)).toBe('visitor');
          await submit(client, '/auth/second-factor', { code }).expect(200);
          expect(await roleOf(client)).toBe(role);
        }
      },
    );
  });

  describe('a link that the release mailed', () => {
    it('downloads an entry, with its history of consent', async () => {
      expect(await entryData(entries.unsubscribed.entry)).toMatchObject(released.entryData);
    });

    it('confirms an entry, which takes the next place in line', async () => {
      const token = tokens.waitlistConfirmation;
      await site.client().get(`/waitlist/confirmation?token=${token}`).expect(200);
      await site.post('/waitlist/confirmation', { token, name: 'Not Yet', plan: 'monthly' }).expect(200);
      await site.inbox.next('unconfirmed@example.org', /number 6\b/);
    });

    it('shows and changes an entry', async () => {
      const token = entries.invited.entry;
      expect(await textAt(`/waitlist/entry?token=${token}`, site.client())).toContain('invited@example.org');
      await site.post('/waitlist/entry', { token, name: 'Renamed', plan: 'quarterly' }).expect(200);
      expect(await entryData(token)).toMatchObject({ name: 'Renamed', plan: 'quarterly', status: 'invited' });
    });

    it('unsubscribes from the foot of a letter', async () => {
      await site.client().get(released.letterFoot).expect(200);
      expect(await entryData(entries.reader.entry)).toMatchObject({ marketingConsent: true });
      await site
        .client()
        .post(released.letterFoot)
        .type('form')
        .send('List-Unsubscribe=One-Click')
        .expect(200);
      expect(await entryData(entries.reader.entry)).toMatchObject({ marketingConsent: false });
    });

    it('confirms a sign-up, whose own browser need not give the password again', async () => {
      await site.client().get(`/auth/confirmation?token=${tokens.signUp}`).expect(200);
      await submit(holding(cookies.signUp), '/auth/confirmation', { token: tokens.signUp }).expect(200);
      expect(await roleOnSignIn('pending', password)).toBe('member');
    });

    it.each([
      ['forgetful', 'member', tokens.passwordReset],
      ['newcomer', 'operator', tokens.operatorInvitation],
    ])('sets the password of the %s %s, once', async (name, role, token) => {
      await site.client().get(`/auth/reset-password?token=${token}`).expect(200);
      await site.post('/auth/reset-password', { token, password: newPassword }).expect(200);
      expect(await roleOnSignIn(name, newPassword)).toBe(role);
      await site.client().get(`/auth/reset-password?token=${token}`).expect(410);
    });

    it('changes an address, and the entry follows', async () => {
      const token = tokens.emailChange;
      await site.client().get(`/account/email-confirmation?token=${token}`).expect(200);
      await site.post('/account/email-confirmation', { token, password }).expect(200);
      const client = await signedInClient(site, { email: 'moved@example.org', password });
      expect(await textAt('/account', client)).toMatch(/number 5\b/);
      await site.post('/auth/sign-in', { email: 'moving@example.org', password }).expect(422);
      await site.client().post(entries.moving.unsubscribe).expect(200);
    });
  });

  describe('an operator can go on to', () => {
    it.each([
      ['failed', /Bounced Bakery/],
      ['withheld', /Eager Cart 4/],
    ] as const)('send a %s mail', async (state, subject) => {
      await submit(desk(), `/admin/mail/${mail[state]}/retry`, {}).expect(200);
      await site.inbox.next(`${state}@example.org`, subject);
    });

    it('release a held application, and approve it', async () => {
      await submit(desk(), `${applications.held}/release`, {}).expect(200);
      await site.inbox.next('held@example.org', /Held Kitchen/);
      await submit(desk(), `${applications.held}/approval`, { subject: 'Yes', message: 'Yes' }).expect(200);
      await site.inbox.next('held@example.org', /^Yes$/);
    });
  });
}
