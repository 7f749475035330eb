import { expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { Activity } from '../../../src/activity/activity.service.js';
import { createAccount, minutesPass } from '../../support/accounts.js';
import { apply, failedMail, fillWaitlist, personOf, useDesk } from '../../support/desk.js';
import { newEmail } from '../../support/samples.js';
import { useSite } from '../../support/site.js';
import { askToJoin } from '../../support/waitlist.js';

const site = useSite();
const desk = useDesk(site);

const notSentAgain = { toast: { title: 'Not sent again' } };
const lines = async (q: string) => (await desk.props(`/admin/activity?q=${encodeURIComponent(q)}`)).list.rows;

it('a reset link that is asked for twice in a minute says that it was not sent again', async () => {
  const { id, email } = await createAccount(site);
  await desk.post(`/admin/members/${id}/reset-link`).expect(200);
  expect((await desk.post(`/admin/members/${id}/reset-link`).expect(409)).body).toMatchObject(notSentAgain);
  await site.mailSettled();
  expect(site.inbox.all(email)).toHaveLength(1);
  expect(await lines(`reset ${email}`)).toHaveLength(1);
});

it('an operator’s invitation leaves each time that the desk says so', async () => {
  const email = newEmail();
  for (let times = 0; times < 4; times++) {
    await minutesPass(site);
    await desk.post('/admin/operators', { email }).expect(200);
  }
  expect((await desk.post('/admin/operators', { email }).expect(409)).body).toMatchObject(notSentAgain);
  await site.mailSettled();
  expect(site.inbox.all(email)).toHaveLength(4);
});

it('Activity finds a line by each name that it shows', async () => {
  const { path } = await apply(site, { restaurantName: 'Phở Café' });
  await desk.post(`${path}/notes`, { notes: 'Call back' }).expect(200);
  for (const q of ['Phở Café', 'pho cafe', `${desk.operator().email} notes`]) {
    expect(await lines(q)).toMatchObject([{ subject: 'Phở Café' }]);
  }
});

it('Activity words a line from its facts, names any kind of actor, and finds it by both', async () => {
  const { manager } = site.app.get(DataSource);
  const activity = site.app.get(Activity);
  await activity.record(
    manager,
    { kind: 'stripe' },
    { key: 'membership.months-changed', facts: { months: -3 } },
  );
  await activity.record(
    manager,
    { kind: 'club' },
    { key: 'membership.months-changed', facts: { months: 1 } },
  );
  expect(await lines('stripe took 3')).toMatchObject([
    { action: 'Took back 3 paid months', actor: { personId: null, email: 'Stripe' } },
  ]);
  expect(await lines('added paid club')).toMatchObject([
    { action: 'Added 1 paid month', actor: { email: 'the club' } },
  ]);
});

it.each([2, 53])(
  'each figure of the waitlist on the overview leads to those people, and their number',
  async (more) => {
    await fillWaitlist(site, more);
    await askToJoin(site, { plan: 'quarterly' });
    const { text } = await desk.get('/admin');
    const figures = [
      /href="([^"]*plan=quarterly)">[^<]*<\/a><span>(\d+)/,
      /href="(\/admin\/waitlist[^"]*)"><strong>(\d+)/,
    ];
    for (const figure of figures) {
      const [, href = '', count] = figure.exec(text) ?? [];
      const path = href.replaceAll('&amp;', '&');
      for (const link of [path, `${path}&q=example`]) {
        expect((await desk.get(link)).text).toContain(`${count} people found`);
      }
      expect((await desk.props(path)).list.rows).toHaveLength(Math.min(50, Number(count)));
    }
  },
);

it('each count on the overview is the length of the list that it leads to', async () => {
  await site.sql('DELETE FROM subscribers');
  const people = await Promise.all((await fillWaitlist(site, 5)).map((email) => personOf(site, email)));
  for (const { path } of people.slice(0, 3)) await desk.post(`${path}/invitation`).expect(200);
  await desk.post(`${people[0]?.path ?? ''}/months`, { months: 1, reason: 'Cash' }).expect(200);
  await askToJoin(site);
  await createAccount(site);
  const [old] = [await failedMail(site), await failedMail(site)];
  await site.sql(`UPDATE outbox SET finished_at = now() - interval '8 days' WHERE id = $1`, [old.id]);

  const { text } = await desk.get('/admin');
  const totals = [...text.matchAll(/<a class="total" href="([^"]+)">.*?<strong>([^<]+)</g)].filter(
    ([, , count]) => !count?.startsWith('$'),
  );
  expect(totals.length).toBeGreaterThanOrEqual(5);
  for (const [, path = '', count] of totals)
    expect([path, (await desk.props(path)).list.rows.length]).toEqual([path, Number(count)]);
  expect(text).toContain('1 mail failed in the last 7 days. The log holds 2 failed mails in all.');
  expect((await desk.props('/admin/mail?state=failed')).list.rows).toHaveLength(2);
});
