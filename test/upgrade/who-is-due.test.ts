import { afterAll, expect, it } from '@jest/globals';
import { query } from '../support/database.js';
import { movableClock } from '../support/movable-clock.js';
import { useSite } from '../support/site.js';
import { mainText } from './page-text.js';
import { readDump } from './restore.js';

const { released, restore } = readDump('f9509d9');
const { club, cookies } = released;

/** What the release would have stored, had a member resumed on March 18, and March's packages left on April 1. */
const LATER = `
  UPDATE memberships SET paused_at = NULL WHERE person_id = (SELECT id FROM people WHERE email = 'paused@example.org');
  UPDATE outbox SET props = '{"name": "Ana", "paused": false}', created_at = '2031-03-18'
    WHERE kind = 'membership-pause' AND recipient = 'paused@example.org';
  ALTER TABLE ledger DISABLE TRIGGER ledger_append_only;
  UPDATE ledger SET at = '2031-04-01T20:00Z' WHERE kind = 'package';
  ALTER TABLE ledger ENABLE TRIGGER ledger_append_only`;

const clock = movableClock();
clock.moveTo(club.now);
const site = useSite({ ...clock.env, SESSION_SECRET: released.secret }, async (url) => {
  await restore(url);
  await query(url, LATER);
});
afterAll(clock.remove);

async function pageOf(name: string) {
  const response = await site
    .client()
    .set('Cookie', cookies.operator)
    .get(club.people[name] ?? '');
  return mainText(response.text);
}

it('each member’s first month is the one in which they joined', async () => {
  expect(await site.sql('SELECT DISTINCT first_month FROM memberships WHERE since IS NOT NULL')).toEqual([
    { first_month: '2031-03' },
  ]);
});

it('those who joined or resumed after March’s hour still start in April', async () => {
  for (const name of ['joiner', 'paused'])
    expect(await pageOf(name)).toMatch(/Next package\s*April 15, 2031/);
});

it('a package that left in the month after its own does not take that month’s place', async () => {
  clock.moveTo('2031-04-02T20:00Z');
  expect(await pageOf('cash')).toMatch(/Next package\s*April 15, 2031/);
});
