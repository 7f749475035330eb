import { expect, it } from '@jest/globals';
import { fillWaitlist, personOf, useDesk } from '../../support/desk.js';
import { useSite } from '../../support/site.js';

const site = useSite();
const desk = useDesk(site);

const rows = async (list: string, q: string) =>
  (await desk.props(`/admin/${list}?q=${encodeURIComponent(q)}`)).list.rows;

it('a filtered waitlist counts up to 1,000, and its export has everyone', async () => {
  await fillWaitlist(site, 1000);
  expect((await desk.get('/admin/waitlist?q=diner')).text).toContain('>1,000 people found');
  await fillWaitlist(site, 1);
  for (const filter of ['q=diner', 'status=in-line&page=3'])
    expect((await desk.get(`/admin/waitlist?${filter}`)).text).toContain('More than 1,000 people found');
  expect((await desk.get('/admin/waitlist')).text).toContain('1,001 people in all');
  expect((await desk.get('/admin/waitlist.csv?q=diner')).text.trim().split('\r\n')).toHaveLength(1 + 1001);
});

it('Activity and Gifts find a row by its people, whether few or many others have the word', async () => {
  const email = (await fillWaitlist(site, 300)).at(-1) ?? '';
  const gift = { email, months: '3', from: 'Aunt Quilla', name: 'Wendell', buyerEmail: 'giver@example.net' };
  await desk.post('/admin/gifts', gift).expect(200);
  await desk
    .post(`${(await personOf(site, email)).path}/months`, { months: '2', reason: 'Cash' })
    .expect(200);

  for (const q of [email, 'place', 'pl', 'giver@example.net', 'quilla', 'wendell place'])
    expect([q, await rows('gifts', q)]).toEqual([q, [expect.anything()]]);
  for (const q of ['97214', 'diner', 'quilla nobody']) expect([q, await rows('gifts', q)]).toEqual([q, []]);

  for (const q of [`${email} added`, 'place added', 'diner added', 'months added'])
    expect([q, await rows('activity', q)]).toMatchObject([q, [{ person: { email } }]]);
  expect(await rows('activity', 'added nobody')).toEqual([]);
  expect(await rows('activity', 'giver@example.net')).toEqual([]);
});
