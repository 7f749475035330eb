import { expect, it } from '@jest/globals';
import { createAccount, minutesPass } from '../../support/accounts.js';
import { apply, fillWaitlist, useDesk } from '../../support/desk.js';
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
