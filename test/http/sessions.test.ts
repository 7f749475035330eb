import { expect, it } from '@jest/globals';
import { createAccount, signedInClient } from '../support/accounts.js';
import { useSite, type Client } from '../support/site.js';

const site = useSite();

const roleOf = async (client: Client) => ((await client.get('/auth/session')).body as { role: string }).role;

it('signing in starts a session, and signing out ends it', async () => {
  const client = await signedInClient(site, await createAccount(site, { role: 'operator' }));
  expect(await roleOf(client)).toBe('operator');
  await client.get('/auth').expect(303).expect('Location', '/');
  await client.post('/auth/sign-out').expect(303).expect('Location', '/');
  expect(await roleOf(client)).toBe('visitor');
  expect(await site.sql('SELECT FROM sessions')).toEqual([]);
});
