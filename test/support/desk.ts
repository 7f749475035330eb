import { beforeAll } from '@jest/globals';
import { createAccount, signedInClient, type TestAccount } from './accounts.js';
import { eventually } from './eventually.js';
import { anApplication, newEmail } from './samples.js';
import type { Client, Site } from './site.js';

/** An operator, signed in for the tests of a file. */
export function useDesk(site: Site) {
  let account: TestAccount;
  let client: Client;
  beforeAll(async () => {
    account = await createAccount(site, { role: 'operator' });
    client = await signedInClient(site, account);
  });
  return {
    operator: () => account,
    signInAgain: async () => void (client = await signedInClient(site, account)),
    get: (path: string) => client.get(path),
    put: (path: string) => client.put(path).accept('json'),
    post: (path: string, body: object = {}) => client.post(path).accept('json').send(body),
    /** Posts a file as a plain form would. */
    upload: (path: string, field: string, bytes: Buffer, name = 'upload') =>
      client.post(path).attach(field, bytes, name),
    postForm: (path: string, form: URLSearchParams) =>
      client.post(path).accept('json').type('form').send(String(form)),
    /** The props that a page was rendered with. */
    props: async <Props = { list: { rows: Record<string, unknown>[]; hasMore: boolean } }>(path: string) => {
      const { text } = await client.get(path).expect(200);
      return (
        JSON.parse(/<script id="hydration"[^>]*>(.*?)<\/script>/s.exec(text)?.[1] ?? '') as { props: Props }
      ).props;
    },
  };
}

export async function apply(site: Site, changes?: Record<string, unknown>) {
  const form = anApplication(changes);
  await site.post('/applications', form).expect(200);
  const [row] = await site.sql<{ id: string }>(
    'SELECT id FROM subscribers WHERE email = $1 ORDER BY created_at DESC',
    [form.email],
  );
  return { ...form, id: row?.id ?? '', path: `/admin/applications/${row?.id ?? ''}` };
}

/** An application whose confirmation the SMTP server refused. The server takes the next try. */
export async function failedMail(site: Site) {
  const email = newEmail('refused');
  site.inbox.misbehave.set(email, { at: 'recipient', answer: 550 });
  await apply(site, { email });
  const id = await eventually(async () => {
    const [row] = await site.sql<{ id: string }>(
      `SELECT id FROM outbox WHERE recipient = $1 AND state = 'failed'`,
      [email],
    );
    if (!row) throw new Error('The mail has not failed yet');
    return row.id;
  });
  site.inbox.misbehave.delete(email);
  return { id, email };
}

/** Confirmed entries at the back of the line, put straight into the database. Gives their addresses in order. */
export async function fillWaitlist(site: Site, count: number, { news = false } = {}) {
  const rows = await site.sql<{ email: string }>(
    `WITH places AS (SELECT nextval('waitlist_place') AS place, gen_random_uuid() AS id FROM generate_series(1, $1)),
       added AS (
         INSERT INTO people (id, name, email) SELECT id, 'Diner ' || place, 'place' || place || '@example.com' FROM places
         RETURNING *)
     INSERT INTO subscribers (kind, status, place, person_id, name, email, zip, preferred_plan, marketing_consent, confirmed_at)
     SELECT 'waitlist', 'confirmed', place, id, name, email, '97214', 'quarterly', $2, now()
     FROM places JOIN added USING (id) ORDER BY place RETURNING email`,
    [count, news],
  );
  return rows.map(({ email }) => email);
}

/** The id of an address's person, and their page at the desk. */
export async function personOf(site: Pick<Site, 'sql'>, email: string) {
  const [row] = await site.sql<{ id: string }>('SELECT id FROM people WHERE email = $1', [email]);
  if (!row) throw new Error(`The club does not know ${email}`);
  return { id: row.id, path: `/admin/people/${row.id}` };
}
