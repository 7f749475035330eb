import { expect, it } from '@jest/globals';
import { retentionDays } from '../../src/club/retention.js';
import { Pruning } from '../../src/database/pruning.service.js';
import { MailQueue } from '../../src/mail/mail-queue.service.js';
import { at, inHours } from '../support/clock.js';
import { eventually } from '../support/eventually.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { apply, oneMail } from './support.js';

const site = useSite();

const pruneIn = (hours: number) => at(inHours(hours), () => site.app.get(Pruning).run());

it('finished jobs, sent or not, are kept for their period and no longer', async () => {
  const [queue] = site.app.get(MailQueue).all;
  const finished = () => queue?.getJobCounts('completed', 'failed');
  site.inbox.misbehave.set('operator@example.com', {
    at: 'recipient',
    answer: 552,
    words: '5.2.2 Mailbox full',
  });
  await apply(site);
  await eventually(async () => expect(await finished()).toEqual({ completed: 1, failed: 1 }));

  await pruneIn(retentionDays.finishedJob * 24 - 1);
  expect(await finished()).toEqual({ completed: 1, failed: 1 });
  await pruneIn(retentionDays.finishedJob * 24 + 1);
  expect(await finished()).toEqual({ completed: 0, failed: 0 });
});

it('a counter goes once its window is over', async () => {
  const limits = async () =>
    (
      await site.sql<{ name: string }>(`SELECT DISTINCT split_part(key, ':', 1) AS name FROM rate_limits`)
    ).map(({ name }) => name);
  await apply(site);
  await site.mailSettled();
  expect(await limits()).toContain('posts-minute');

  await pruneIn(0.5);
  expect((await limits()).sort()).toEqual(['mail-cap', 'posts-hour']);
  await pruneIn(1.5);
  expect(await limits()).toEqual([]);
});

it('a worker that starts prunes old mail, but never one that still waits', async () => {
  await site.restart({}, { worker: false });
  await oneMail(site, newEmail());
  const [old, recent] = [retentionDays.mailLog + 1, retentionDays.mailLog - 1];
  await site.sql(
    `WITH sample AS (DELETE FROM outbox RETURNING *)
     INSERT INTO outbox (id, kind, priority, recipient, props, message_id, state, created_at, due_at, finished_at)
     SELECT gen_random_uuid(), kind, priority, days, props, message_id, each, now() - interval '1 year',
       now() + interval '1 hour', CASE WHEN each <> 'waiting' THEN now() - make_interval(days => days) END
     FROM sample, unnest($1::text[]) AS each, unnest($2::int[]) AS days`,
    [
      ['waiting', 'sent', 'failed', 'cancelled', 'withheld'],
      [old, recent],
    ],
  );
  const statesAfter = async (days: number) =>
    site.sql('SELECT state FROM outbox WHERE recipient = $1', [days]);

  await site.sql('DELETE FROM schedule_runs');
  await site.restart();
  await eventually(async () => expect(await statesAfter(old)).toEqual([{ state: 'waiting' }]));
  expect(await statesAfter(recent)).toHaveLength(5);
});
