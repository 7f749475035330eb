import { beforeEach, expect, it } from '@jest/globals';
import pg from 'pg';
import { Delivery } from '../../src/mail/delivery.service.js';
import type { MailJob } from '../../src/mail/mail-queue.service.js';
import { query } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { useSite } from '../support/site.js';
import { becomes, oneMail, startSlowInbox } from './support.js';

const CONNECTIONS = 8;

const site = useSite();

beforeEach(async () => {
  await site.restart({}, { worker: false });
  await site.sql('DELETE FROM outbox');
});

/** Closes its connection, so that Postgres has counted its reads before the test counts the app's. */
const sqlAlone = <Row>(text: string, values?: unknown[]) => query<Row>(site.database.url, text, values);

/** Copies the one mail in the outbox, each copy to an address of its own. */
const copyMail = (copies: number, state = 'waiting') =>
  sqlAlone(
    `INSERT INTO outbox (id, kind, priority, recipient, props, message_id, state)
     SELECT gen_random_uuid(), kind, priority, $2 || n || '@example.com', props, '<' || $2 || n || '@club>', $2
     FROM (SELECT * FROM outbox LIMIT 1) AS mail, generate_series(1, $1) AS n`,
    [copies, state],
  );

/** The jobs that the relay would make for so many waiting mails. */
const jobsFor = (mails: number) =>
  sqlAlone<MailJob>(`SELECT id, due_at::text AS "dueAt" FROM outbox WHERE state = 'waiting' LIMIT $1`, [
    mails,
  ]);

const count = async (where: string) => (await site.sql(`SELECT FROM outbox WHERE ${where}`)).length;

it('leases a mail without reading all that wait, when Postgres believes that none does', async () => {
  await oneMail(site);
  await sqlAlone(`ALTER TABLE outbox SET (autovacuum_enabled = off); UPDATE outbox SET state = 'sent'`);
  await copyMail(5000, 'sent');
  await sqlAlone('VACUUM ANALYZE outbox');
  await copyMail(1000);
  const jobs = await jobsFor(20);
  const statistics = async () => {
    await site.restart({}, { worker: false }); // A connection reports its counts when it closes.
    const [row] = await site.sql<{ updated: number; read: number }>(
      `SELECT n_tup_upd::int AS updated, (idx_tup_fetch + seq_tup_read)::int AS read
       FROM pg_stat_user_tables WHERE relname = 'outbox'`,
    );
    return row ?? { updated: NaN, read: NaN };
  };
  const before = await statistics();

  for (const job of jobs) await site.app.get(Delivery).attempt(job);
  await eventually(async () => {
    const after = await statistics();
    expect(after.updated - before.updated).toBeGreaterThanOrEqual(2 * jobs.length);
    expect(after.read - before.read).toBeLessThan((jobs.length * 1000) / 2);
  });
});

it('sends a mail once when two jobs name it at the same moment', async () => {
  const email = await oneMail(site);
  const jobs = await jobsFor(1);
  await Promise.all([...jobs, ...jobs].map((job) => site.app.get(Delivery).attempt(job)));
  expect(site.inbox.all(email)).toHaveLength(1);
});

it('records the others while one sent mail’s row is locked, and that one afterward', async () => {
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

it('leases no more mails than it has connections, so a worker that dies can double no more', async () => {
  const inbox = await startSlowInbox();
  await oneMail(site);
  await copyMail(200);
  await site.restart({ SMTP_URL: inbox.url });
  for (let round = 0; round < 10; round++) {
    await inbox.has(CONNECTIONS);
    expect(await count('leased_until IS NOT NULL')).toBe(CONNECTIONS);
    for (const reply of inbox.replies.splice(0)) reply();
  }
  await inbox.has(CONNECTIONS);
  await site.sql('DELETE FROM outbox');
  for (const reply of inbox.replies) reply();
  await inbox.stop();
});
