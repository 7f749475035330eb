import type { Page } from 'playwright';
import { hashPassword } from '../../src/auth/passwords/hashing.js';
import { linkIn } from './inbox.js';
import { newEmail } from './samples.js';
import type { Client, Site } from './site.js';

export interface TestAccount {
  id: string;
  email: string;
  password: string;
}

export const PASSWORD = 'plum dumplings at noon';
const PASSWORD_HASH = await hashPassword(PASSWORD);

/** A confirmed account, put straight into the database. No mail is sent. */
export async function createAccount(
  site: Pick<Site, 'sql'>,
  { role = 'member', email = newEmail(role) }: { role?: 'member' | 'operator'; email?: string } = {},
): Promise<TestAccount> {
  const [row] = await site.sql<{ id: string }>(
    `WITH person AS (INSERT INTO people (email) VALUES ($1) ON CONFLICT (email) DO UPDATE SET email = $1 RETURNING id)
     INSERT INTO accounts (person_id, email, role, password_hash) SELECT id, $1, $2, $3 FROM person RETURNING id`,
    [email, role, PASSWORD_HASH],
  );
  return { id: row?.id ?? '', email, password: PASSWORD };
}

/** A new visitor who has signed in, with the welcome toast already seen. */
export async function signedInClient(site: Site, { email, password }: Omit<TestAccount, 'id'>) {
  const client = site.client();
  await client.post('/auth/sign-in').accept('json').send({ email, password }).expect(200);
  await client.get('/');
  return client;
}

/** Signs the page's browser in, with the welcome toast already seen. The page stays where it is. */
export async function signIn(page: Page, { email, password }: Omit<TestAccount, 'id'>) {
  const response = await page.request.post('/auth/sign-in', { form: { email, password } });
  if (!response.ok()) throw new Error(`Signing in as ${email} gave ${response.status()}`);
}

/** Who the site takes this visitor for. */
export async function roleOf(client: Client) {
  const { body } = (await client.get('/auth/session').expect(200)) as { body: { role: string } };
  return body.role;
}

/** Posts the sign-up form, and gives the link in the mail that comes. */
export async function signUp(
  site: Site,
  { client = site.client(), email = newEmail(), password = PASSWORD } = {},
) {
  await client.post('/auth/sign-up').accept('json').send({ email, password }).expect(200);
  const link = linkIn(await site.inbox.next(email, /^Confirm your/), '/auth/confirmation');
  return { client, email, password, ...link };
}

export async function resetLinkFor(site: Site, email: string) {
  await site.post('/auth/forgot-password', { email }).expect(200);
  return linkIn(await site.inbox.next(email, /^Reset your/), '/auth/reset-password');
}

/** Dates the mail log back, so that asking for a mail again is not taken for a double click. */
export const minutesPass = (site: Site) =>
  site.sql(`UPDATE outbox SET created_at = created_at - interval '2 minutes'`);

/** Posts a form as the page's script would. */
export const submit = (client: Client, path: string, form: object) =>
  client.post(path).accept('json').send(form);
