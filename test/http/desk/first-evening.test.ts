// The tests follow one club that takes no cards, from its first start to its first package.
import { afterAll, expect, it } from '@jest/globals';
import type { PageProps } from '../../../views/pages/index.js';
import { useDesk } from '../../support/desk.js';
import { movableClock } from '../../support/movable-clock.js';
import { addPartner } from '../../support/partners.js';
import { addMember, pick, sendNow, thisShipment } from '../../support/shipments.js';
import { useSite } from '../../support/site.js';

const clock = movableClock();
clock.moveTo('2031-03-03T20:00Z');
afterAll(clock.remove);
const site = useSite(clock.env);
const desk = useDesk(site);

const overview = () => desk.props<PageProps<'admin/overview/overview'>>('/admin');
const toDo = async () => (await overview()).setup?.filter(({ isDone }) => !isDone).map(({ title }) => title);
const MAIL = 'Mail that really leaves';

it('a new club has every step to do, and each link leads to a page', async () => {
  expect(await toDo()).toEqual([
    ...['Name and plans', MAIL, 'Stripe', 'Members'],
    ...['Partners', 'Stock', 'The first shipment', 'A backup'],
  ]);
  for (const { href } of (await overview()).setup?.flatMap(({ links }) => links) ?? [])
    await desk.get(href).expect(200);
});

it('a new name alone does not settle the plans', async () => {
  await desk.post('/admin/club', { name: 'Rose City Bites' }).expect(200);
  expect(await toDo()).toContain('Name and plans');
  await desk.post('/admin/setup/offer-kept').expect(200);
  expect(await toDo()).not.toContain('Name and plans');
});

it('mail is ticked by a test that a real server took, and not by one that it refused or a trial inbox caught', async () => {
  site.inbox.misbehave.set('nobody@example.com', { at: 'recipient', answer: 550 });
  await desk.post('/admin/mail/test', { email: 'nobody@example.com' }).expect(200);
  await site.mailSettled();
  expect(await toDo()).toContain(MAIL);

  await desk.post('/admin/mail/test', { email: 'owner@example.com' }).expect(200);
  await site.mailSettled();
  expect(await toDo()).not.toContain(MAIL);

  await site.restart({ INBOX_URL: 'http://127.0.0.1:8025' }, { worker: false });
  expect(await toDo()).toContain(MAIL);
  await site.restart();
});

it('the rest tick as they are done, and the finished list gives way to the last backup', async () => {
  await desk.post('/admin/setup/stripe-declined').expect(200);
  await addMember(site, 2);
  const partner = await addPartner(site);
  expect(await toDo()).toEqual(['Stock', 'The first shipment', 'A backup']);
  await desk.post(`${partner.path}/cards`, { codes: 'KMWC-4471-THXR', value: '36' }).expect(200);
  await pick(desk, thisShipment(site), [partner]);
  expect(await toDo()).toEqual(['The first shipment', 'A backup']);
  await desk.post('/admin/shipments/2031-03/approval').expect(200);
  expect(await toDo()).toEqual(['A backup']);

  await site.sql(`INSERT INTO backups VALUES (now() - interval '3 hours 1 minute')`);
  expect(await overview()).toMatchObject({
    setup: null,
    backup: { tone: 'good', text: expect.stringContaining('The last backup was 3 hours ago') },
  });
  await site.sql(`UPDATE backups SET made_at = now() - interval '8 days'`);
  expect((await overview()).backup.tone).toBe('bad');
});

it('a club that has sent a package has no checklist, whatever it left undone', async () => {
  await site.sql('DELETE FROM backups');
  expect(await toDo()).toEqual(['A backup']);
  await sendNow(site, desk);
  expect((await overview()).setup).toBeNull();
  await desk.get('/admin').expect(200, /The club knows of no backup/);
});
