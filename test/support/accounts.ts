import type { Page } from 'playwright';
import { hashPassword } from '../../src/auth/passwords/hashing.js';
import { newEmail } from './samples.js';
import type { Client, Site } from './site.js';

export interface TestAccount {
  id: string;
  email: string;
  password: string;
}

export const PASSWORD = 'plum dumplings at noon';

/** A confirmed account, put straight into the database. No mail is sent. */
export async function createAccount(
  site: Pick<Site, 'sql'>,
  { role = 'member', email = newEmail(role) }: { role?: 'member' | 'operator'; email?: string } = {},
): Promise<TestAccount> {
  const [row] = await site.sql<{ id: string }>(
    'INSERT INTO accounts (email, role, password_hash) VALUES ($1, $2, $3) RETURNING id',
    [email, role, await hashPassword(PASSWORD)],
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
