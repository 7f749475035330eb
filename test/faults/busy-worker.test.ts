import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, describe, expect, it } from '@jest/globals';
import pg from 'pg';
import { Delivery, STALE_AFTER_MS } from '../../src/mail/delivery.service.js';
import { CONNECTIONS } from '../../src/mail/smtp.service.js';
import { eventually } from '../support/eventually.js';
import { useSite } from '../support/site.js';
import { becomes, mailTo, oneMail, startSlowInbox } from './support.js';

const site = useSite();

beforeEach(async () => {
  await site.restart({}, { worker: false });
  await site.sql('DELETE FROM outbox');
});

/** Copies the one mail in the outbox, each copy to an address of its own. */
const copyMail = (copies: number, state = 'waiting') =>
  site.sql(
    `INSERT INTO outbox (id, kind, priority, recipient, props, message_id, state)
     SELECT gen_random_uuid(), kind, priority, $2 || n || '@example.com', props, '<' || $2 || n || '@club>', $2
     FROM (SELECT * FROM outbox LIMIT 1) AS mail, generate_series(1, $1) AS n`,
    [copies, state],
  );

const count = async (where: string) => (await site.sql(`SELECT FROM outbox WHERE ${where}`)).length;

it('leases a mail without reading all that wait, when Postgres believes that none does', async () => {
  await oneMail(site);
  await site.sql(`ALTER TABLE outbox SET (autovacuum_enabled = off); UPDATE outbox SET state = 'sent'`);
  await copyMail(5000, 'sent');
  await site.sql('VACUUM ANALYZE outbox');
  await copyMail(1000);
  const ids = await site.sql<{ id: string }>(`SELECT id FROM outbox WHERE state = 'waiting' LIMIT 20`);
  const statistics = async () => {
    await site.restart({}, { worker: false }); // A connection reports its counts when it closes.
    const [row] = await site.sql<{ updated: number; read: number }>(
      `SELECT n_tup_upd::int AS updated, (idx_tup_fetch + seq_tup_read)::int AS read
       FROM pg_stat_user_tables WHERE relname = 'outbox'`,
    );
    return row ?? { updated: NaN, read: NaN };
  };
  const before = await statistics();

  for (const { id } of ids) await site.app.get(Delivery).attempt(id);
  await eventually(async () => {
    const after = await statistics();
    expect(after.updated - before.updated).toBeGreaterThanOrEqual(2 * ids.length);
    expect(after.read - before.read).toBeLessThan((ids.length * 1000) / 2);
  });
});

it('sends a mail once when two jobs name it at the same moment', async () => {
  const email = await oneMail(site);
  const id = String((await mailTo(site, email))?.id);
  const delivery = site.app.get(Delivery);
  await Promise.all([delivery.attempt(id), delivery.attempt(id)]);
  expect(site.inbox.all(email)).toHaveLength(1);
});

it('records the others while one sent mail’s row is locked, and that one afterwards', async () => {
  const [inbox, email] = [await startSlowInbox(), await oneMail(site)];
  await copyMail(CONNECTIONS - 1);
  await site.restart({ SMTP_URL: inbox.url });
  await inbox.has(CONNECTIONS);
  const operator = new pg.Client(site.database.url);
  await operator.connect();
  await operator.query('BEGIN');
  await operator.query(`UPDATE outbox SET state = 'cancelled' WHERE recipient = $1`, [email]);

  for (const reply of inbox.replies) reply();
  await eventually(async () => expect(await count(`state = 'sent'`)).toBe(CONNECTIONS - 1));
  await operator.query('COMMIT').finally(() => operator.end());
  await becomes(site, email, { state: 'sent', attempts: 1 });
  await inbox.stop();
});

describe('reading ahead', () => {
  const leased = () => count(`state = 'waiting' AND leased_until IS NOT NULL`);

  /** Answers at once until the worker has leased more mails than it has connections. */
  async function quickUntilReadAhead(env: Record<string, string> = {}) {
    const inbox = await startSlowInbox();
    await oneMail(site);
    await copyMail(2000);
    await site.restart({ SMTP_URL: inbox.url, ...env });
    await eventually(async () => {
      for (const reply of inbox.replies.splice(0)) reply();
      expect(await leased()).toBeGreaterThan(2 * CONNECTIONS);
    });
    return inbox;
  }

  it('ends with the first failure', async () => {
    const inbox = await quickUntilReadAhead();
    const refuse = () =>
      inbox.replies
        .splice(0)
        .forEach((reply) => reply(Object.assign(new Error('No'), { responseCode: 550 })));
    await eventually(async () => {
      refuse();
      expect(await count(`state = 'failed'`)).toBeGreaterThan(5 * CONNECTIONS);
    });
    await inbox.has(CONNECTIONS);
    expect(await leased()).toBe(CONNECTIONS);
    for (const reply of inbox.replies) reply();
    await site.sql('DELETE FROM outbox');
    await inbox.stop();
  });

  /** The server takes its time over the mails that it has, and then accepts them. */
  async function acceptSlowly(inbox: Awaited<ReturnType<typeof startSlowInbox>>) {
    await inbox.has(CONNECTIONS);
    await sleep(2 * STALE_AFTER_MS);
    for (const reply of inbox.replies.splice(0)) reply();
  }

  it('ends when sends turn slow', async () => {
    const inbox = await quickUntilReadAhead();
    await acceptSlowly(inbox);
    await acceptSlowly(inbox); // BullMQ sheds its last extra job one round later.
    await inbox.has(CONNECTIONS);
    await eventually(async () => expect(await leased()).toBe(CONNECTIONS));
    await site.sql('DELETE FROM outbox');
    for (const reply of inbox.replies) reply();
    await inbox.stop();
  });

  it('does not send what was cancelled while it waited for a connection', async () => {
    const inbox = await quickUntilReadAhead();
    await inbox.has(CONNECTIONS);
    await site.sql(`UPDATE outbox SET state = 'cancelled' WHERE state = 'waiting'`);
    await acceptSlowly(inbox);
    await eventually(async () => expect(await count('leased_until IS NOT NULL')).toBe(0));
    expect(inbox.replies).toEqual([]);
    await inbox.stop();
  });

  it('gives back, untried, what waited behind a server that hung', async () => {
    const inbox = await quickUntilReadAhead({ MAIL_TIMEOUT_SECONDS: '5' });
    await inbox.has(CONNECTIONS);
    const waitingBehind = await site.sql<{ id: string; lease: string }>(
      `SELECT id, leased_until::text AS lease FROM outbox WHERE leased_until IS NOT NULL`,
    );
    await eventually(async () => expect(await count(`last_answer LIKE 'No answer%'`)).toBe(CONNECTIONS));
    await inbox.has(2 * CONNECTIONS);
    const underOldLease = await site.sql('SELECT FROM outbox WHERE leased_until::text = ANY($1)', [
      waitingBehind.map(({ lease }) => lease),
    ]);
    expect(underOldLease).toEqual([]);
    expect(await count(`state = 'waiting' AND attempts > 0`)).toBe(CONNECTIONS);
    await inbox.stop();

    await site.sql('DELETE FROM outbox WHERE id <> ALL($1)', [waitingBehind.map(({ id }) => id)]);
    await site.restart();
    await eventually(async () => expect(await count(`state = 'sent'`)).toBe(waitingBehind.length));
  });
});
