import { linkIn } from './inbox.js';
import { newEmail } from './samples.js';
import type { Site } from './site.js';

/** Posts the waitlist form, and gives the links in the mail that comes. */
export async function askToJoin(site: Site, changes: Record<string, unknown> = {}) {
  const form = {
    name: 'Test Diner',
    email: newEmail('diner'),
    zip: '',
    plan: 'quarterly',
    marketingConsent: false,
    ...changes,
  };
  await site.post('/waitlist', form).expect(200);
  const mail = await site.inbox.next(form.email, /^Confirm your place/);
  return {
    ...form,
    mail,
    confirmation: linkIn(mail, '/waitlist/confirmation'),
    entry: linkIn(mail, '/waitlist/entry'),
  };
}

/** Joins and confirms, as a visitor would. */
export async function joinWaitlist(site: Site, changes: Record<string, unknown> = {}) {
  const asked = await askToJoin(site, changes);
  const { name, zip, plan, marketingConsent, confirmation, email } = asked;
  await site
    .post('/waitlist/confirmation', { token: confirmation.token, name, zip, plan, marketingConsent })
    .expect(200);
  const welcome = await site.inbox.next(email, /^You're number/);
  return { ...asked, welcome, unsubscribe: linkIn(welcome, '/waitlist/unsubscribe') };
}

/** The names of the tables that hold `text` anywhere. */
export async function tablesHolding(site: Site, text: string) {
  const tables = await site.sql<{ name: string }>(
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`,
  );
  const holding = [];
  for (const { name } of tables) {
    const rows = await site.sql(`SELECT FROM "${name}" AS r WHERE strpos(r::text, $1) > 0`, [text]);
    if (rows.length > 0) holding.push(name);
  }
  return holding.sort();
}
