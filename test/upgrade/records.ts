import { randomUUID } from 'node:crypto';
import { TOTP } from 'otpauth';
import type { Response } from 'supertest';
import { eventually } from '../support/eventually.js';
import { linkIn } from '../support/inbox.js';
import { anApplication } from '../support/samples.js';
import type { Client } from '../support/site.js';
import { makeClubRecords } from './club-records.js';
import type { Release } from './release.js';

const passwords = {
  usual: 'plum dumplings at noon',
  combining: 'crème brûlée à midi'.normalize('NFD'),
  composed: 'crème brûlée à midi'.normalize('NFC'),
};

const address = (name: string) => `${name}@example.org`;

const cookieOf = (response: Response, name: string) =>
  response
    .get('Set-Cookie')
    ?.find((cookie) => cookie.startsWith(`${name}=`))
    ?.split(';')[0] ?? '';

/** Fills a release with fictional people through its own routes. SQL is used only to read ids and states. */
export async function makeRecords(release: Release) {
  const { client, inbox, sql, addOperator } = release;
  const password = passwords.usual;
  const post = (path: string, form: object = {}, from: Client = client()) =>
    from.post(path).accept('json').send(form).expect(200);
  const link = async (name: string, subject: RegExp, path: string) =>
    linkIn(await inbox.next(address(name), subject), path);
  const idOf = (query: string, name: string) =>
    eventually(async () => {
      const [row] = await sql<{ id: string }>(`${query} ORDER BY created_at DESC`, [address(name)]);
      if (!row) throw new Error(`No row for ${name}: ${query}`);
      return row.id;
    });
  const mailTo = (name: string, condition: string) =>
    idOf(`SELECT id FROM outbox WHERE recipient = $1 AND ${condition}`, name);

  async function signIn(name: string) {
    const browser = client();
    const response = await post('/auth/sign-in', { email: address(name), password }, browser);
    return { browser, cookie: cookieOf(response, 'ct_session') };
  }
  async function apply(name: string, restaurantName: string, changes: object = {}) {
    await post('/applications', anApplication({ email: address(name), restaurantName, ...changes }));
    return `/admin/applications/${await idOf('SELECT id FROM subscribers WHERE email = $1', name)}`;
  }
  async function join(name: string, marketingConsent: boolean, plan = 'quarterly') {
    const form = { name: `Zoë O’${name}`, zip: '97214', plan, marketingConsent };
    await post('/waitlist', { ...form, email: address(name) });
    const { token } = await link(name, /^Confirm your place/, '/waitlist/confirmation');
    await post('/waitlist/confirmation', { ...form, token });
    const welcome = await inbox.next(address(name), /^You're number/);
    return {
      entry: linkIn(welcome, '/waitlist/entry').token,
      unsubscribe: linkIn(welcome, '/waitlist/unsubscribe').path,
    };
  }
  async function signUp(name: string, chosen = password) {
    const browser = client();
    const response = await post('/auth/sign-up', { email: address(name), password: chosen }, browser);
    const { token } = await link(name, /^Confirm your .* account/, '/auth/confirmation');
    return { browser, token, cookie: cookieOf(response, 'ct_signup') };
  }
  async function createAccount(name: string, chosen = password) {
    const { browser, token } = await signUp(name, chosen);
    return { browser, cookie: cookieOf(await post('/auth/confirmation', { token }, browser), 'ct_session') };
  }
  async function addSecondFactor(name: string, browser: Client) {
    const { text: page } = await browser.get('/account/authenticator').expect(200);
    const key = /name="secret" value="(\w+)"/.exec(page)?.[1] ?? '';
    const form = { secret: key, code: new TOTP({ secret: key }).generate(), password };
    const { text } = await browser.post('/account/authenticator').send(form).expect(200);
    const [spentCode = '', ...recoveryCodes] = new Set(text.match(/(?<=<code>)[A-Z2-7-]{19}/g));
    await post('/auth/second-factor', { code: spentCode }, (await signIn(name)).browser);
    return { email: address(name), key, spentCode, recoveryCodes };
  }

  // Operators
  addOperator(address('operator'), password);
  const operator = await signIn('operator');
  const desk = (path: string, form?: object) => post(path, form, operator.browser);
  async function inviteOperator(name: string) {
    await desk('/admin/operators', { email: address(name) });
    return (await link(name, /invited/, '/auth/reset-password')).token;
  }
  async function createOperator(name: string) {
    const browser = client();
    await post('/auth/reset-password', { token: await inviteOperator(name), password }, browser);
    return browser;
  }
  const operatorInvitation = await inviteOperator('newcomer');
  const departed = await createOperator('departed');
  const guardedOperator = await addSecondFactor('warden', await createOperator('warden'));

  // Applications
  const waiting = await apply('everything', 'D’Arcy’s Phở & 餃子', {
    about: 'Two lines,\nwith "quotes" and a \\.',
    marketingConsent: true,
  });
  await desk(`${waiting}/notes`, { notes: 'Call after three' });
  const approved = await apply('twice', 'First Cart', { marketingConsent: true });
  await desk(`${approved}/approval`, { subject: 'Welcome aboard', message: 'We would love to have you.' });
  await desk(`${approved}/consent-withdrawal`);
  await apply('twice', 'Second Cart');
  const declined = await apply('declined', 'Far Away Diner');
  await post(`${declined}/decline`, { subject: 'Not this time', message: 'You are too far away.' }, departed);
  const held = await apply('held', 'Held Kitchen', { fax: 'filled' });
  for (const number of [1, 2, 3, 4]) await apply('withheld', `Eager Cart ${number}`);
  inbox.misbehave.set(address('failed'), { at: 'recipient', answer: 550 });
  await apply('failed', 'Bounced Bakery');

  // The waitlist, in the order of the line
  const invited = await join('invited', false, 'monthly');
  await join('invited.late', false);
  const everything = await join('everything', true);
  const reader = await join('reader', true);
  await join('reader.late', true);
  const unsubscribed = await join('unsubscribed', true);
  await client().post(unsubscribed.unsubscribe).expect(200);
  const moving = await join('moving', false);
  await post('/waitlist', { name: 'Not Yet', email: address('unconfirmed'), marketingConsent: true });
  const confirmation = await link('unconfirmed', /^Confirm your place/, '/waitlist/confirmation');

  // Accounts
  const member = await createAccount('everything');
  for (const name of ['everything', 'logo']) await post('/logo-email', { email: address(name) });
  await createAccount('combining', passwords.combining);
  await createAccount('composed', passwords.composed);
  const guardedMember = await addSecondFactor('guarded', (await createAccount('guarded')).browser);
  const pending = await signUp('pending');
  await post(
    '/account/email',
    { email: address('moved'), password },
    (await createAccount('moving')).browser,
  );
  const emailChange = await link('moved', /new email/, '/account/email-confirmation');
  for (const name of ['forgetful', 'forgetful.late']) await createAccount(name);
  await post('/auth/forgot-password', { email: address('forgetful') });
  const reset = await link('forgetful', /^Reset your/, '/auth/reset-password');

  // Letters. The SMTP server puts off one recipient of each.
  async function write(audience: string, subject: string) {
    const path = `/admin/letters/${randomUUID()}`;
    await desk(path, { audience, subject, places: 2, body: `**${subject}**, from the club.` });
    return path;
  }
  const letters = {
    draft: await write('news', 'Still a draft'),
    news: await write('news', 'Pie season'),
    invitation: await write('invitation', 'Your table is ready'),
  };
  for (const name of ['reader.late', 'invited.late'])
    inbox.misbehave.set(address(name), { at: 'recipient', answer: 451 });
  for (const path of [letters.news, letters.invitation]) await desk(`${path}/dispatch`);
  const letterFoot = await link('reader', /^Pie season/, '/waitlist/unsubscribe');
  await eventually(async () => {
    const untried = await sql(`SELECT FROM outbox WHERE state = 'waiting' AND attempts = 0`);
    if (untried.length > 0) throw new Error('Some mail has not been tried');
  });

  const club = await makeClubRecords(release, operator.browser);

  // Mail that no worker has seen, since it has been stopped
  await apply('cancelled', 'Quiet Cafe');
  await desk(`/admin/mail/${await mailTo('cancelled', `state = 'waiting'`)}/cancellation`);
  await post('/waitlist', { name: 'Just Now', email: address('unconfirmed.late') });
  await post('/auth/sign-up', { email: address('pending.late'), password });
  await post('/auth/forgot-password', { email: address('forgetful.late') });
  await post('/logo-email', { email: address('logo.late') });
  await post('/account/deletion', { password }, departed);

  return {
    club,
    passwords,
    cookies: { operator: operator.cookie, member: member.cookie, signUp: pending.cookie },
    secondFactors: { member: guardedMember, operator: guardedOperator },
    tokens: {
      waitlistConfirmation: confirmation.token,
      signUp: pending.token,
      passwordReset: reset.token,
      operatorInvitation,
      emailChange: emailChange.token,
    },
    entries: { invited, everything, reader, unsubscribed, moving },
    letterFoot: letterFoot.path,
    applications: { waiting, approved, declined, held },
    letters,
    mail: {
      failed: await mailTo('failed', `state = 'failed'`),
      withheld: await mailTo('withheld', `state = 'withheld'`),
      waiting: await sql<{ recipient: string; messageId: string }>(
        `SELECT recipient, message_id AS "messageId" FROM outbox WHERE state = 'waiting' ORDER BY recipient`,
      ),
    },
  };
}
