import { expect, it } from '@jest/globals';
import { useDesk } from '../../support/desk.js';
import { alertsAt } from '../../support/restores.js';
import { useSite } from '../../support/site.js';

const site = useSite();
const desk = useDesk(site);

/** Leaves the mark as it is when Postgres has started again, and the club last ran that long ago. */
async function startAfter(gap: string, env = {}) {
  await site.restart(env);
  await site.sql(
    `UPDATE database_mark SET postgres_started_at = '2020-01-01', seen_at = now() - $1::interval,
       written_by = pg_current_xact_id()::xid::text`,
    [gap],
  );
  await site.restart(env);
}

it('a reboot asks nothing, and nor does a trial run', async () => {
  await startAfter('5 minutes');
  await startAfter('9 hours', { INBOX_URL: 'http://127.0.0.1:1080' });
  expect((await alertsAt(desk)).downtime).toBeUndefined();
  await desk.post('/admin/restore/snapshot').expect(409);
});

it('after a long gap the overview asks, and holds nothing if the server was only off', async () => {
  await startAfter('9 hours');
  expect((await desk.get('/admin')).text).toContain('put back from a snapshot?');
  expect((await alertsAt(desk)).hold).toBeNull();
  await desk.post('/admin/restore/downtime').expect(200);
  expect((await desk.get('/admin')).text).not.toContain('put back from a snapshot?');
  await desk.post('/admin/restore/snapshot').expect(409);
});

it('an operator who says that it was a snapshot puts the club on hold, from when the gap began', async () => {
  await startAfter('2 days');
  const { downtime } = await alertsAt(desk);
  await desk.post('/admin/restore/snapshot').expect(200);
  await desk.signInAgain();
  const after = await alertsAt(desk);
  expect([after.hold?.dataFrom, after.downtime]).toEqual([downtime?.from ?? 'a time', undefined]);
});
