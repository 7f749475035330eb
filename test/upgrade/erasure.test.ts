import { expect, it } from '@jest/globals';
import { submit } from '../support/accounts.js';
import { eventually } from '../support/eventually.js';
import { useSite } from '../support/site.js';
import { tablesHolding } from '../support/waitlist.js';
import { readDump } from './restore.js';

const { released, restore } = readDump('20a28cf');
const site = useSite({ SESSION_SECRET: released.secret }, restore);

it('erasing someone from the release’s data leaves their address nowhere', async () => {
  const desk = site.client().set('Cookie', released.cookies.operator);
  const people = await site.sql<{ id: string; email: string }>(
    `SELECT id, email FROM people WHERE id NOT IN (SELECT person_id FROM accounts WHERE role = 'operator')`,
  );
  expect(people.length).toBeGreaterThan(10);
  for (const { id } of people) await submit(desk, `/admin/people/${id}/erasure`, {}).expect(200);
  for (const { email } of people)
    await eventually(async () => expect([email, await tablesHolding(site, email)]).toEqual([email, []]));
});
