import { expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { Memberships } from '../../../src/memberships/memberships.service.js';
import { PersonRecords } from '../../../src/people/person-records.service.js';
import { People } from '../../../src/people/people.service.js';
import { cashMember, membershipAt, waitingPerson } from '../../support/members.js';
import { addMember, monthsLeft, packingEnds, pick, stockedPartners } from '../../support/shipments.js';
import { useShippingClub } from '../../support/shipping-club.js';

const club = useShippingClub();
const { site, desk } = club;

it('a skip moves a member’s dates, counts once, is confirmed by mail, and can be taken back', async () => {
  const member = await cashMember(site, desk, 2);
  const skip = { token: member.page.token, month: '2031-03' };
  await Promise.all([site.post('/membership/skip', skip), site.post('/membership/skip', skip)]);
  await desk.post(`${member.path}/skip`, { month: '2031-05' }).expect(200);
  await desk.post(`${member.path}/skip`, { month: '2031-05' }).expect(409);
  expect((await site.inbox.next(member.email, /You’re skipping May/)).text).toMatch(
    /Skipping: March 2031 and May 2031.*Next package: April 15, 2031.*Final package: June 15, 2031/s,
  );
  expect((await membershipAt(desk, member)).skips.open).toEqual(['2031-04', '2031-06']);

  await site.post('/membership/unskip', skip).expect(200);
  await site.inbox.next(member.email, /no longer skipping March/);
  expect(await club.told(member)).toMatchObject({
    nextPackage: 'March 15, 2031',
    lastPackage: 'April 15, 2031',
  });
  await site.post('/membership/pause', { token: skip.token, until: '2031-03-20' }).expect(200);

  const person = await site.app.get(People).find(member.id);
  expect(person && (await site.app.get(PersonRecords).export(person))).toMatchObject({
    membership: {
      skippedMonths: ['2031-05'],
      pausedUntil: 'March 20, 2031',
      events: ['Skipped March 2031', 'Skipped May 2031', 'Took back the skip of March 2031'].map((what) => ({
        what,
      })),
    },
  });
  await site.app
    .get(DataSource)
    .transaction((transaction) => site.app.get(Memberships).erase(transaction, member.id));
  expect(await site.sql('SELECT FROM skipped_months')).toEqual([]);
});

it('what cannot be skipped or paused is refused, with the reason', async () => {
  const member = await addMember(site);
  for (const month of ['March', '2031-13', '', '2099-01'])
    await desk.post(`${member.path}/skip`, { month }).expect(422);
  expect((await desk.post(`${member.path}/skip`, { month: '2031-02' }).expect(409)).text).toContain(
    'February 2031 is over',
  );
  await desk.post(`${(await waitingPerson(site)).path}/skip`, { month: '2031-04' }).expect(409);
  for (const until of ['2031-03-02', '2031-02-30', 'soon', '2099-01-01'])
    await desk.post(`${member.path}/pause`, { until }).expect(422);
  await desk.post(`${member.path}/pause-end`, { until: '2031-04-01' }).expect(409);
  expect((await club.told(member))?.standing).toBe('member');
});

it('a skip that races the run either stands or is refused, and a month’s skips close once it has left', async () => {
  const members = [];
  for (let count = 0; count < 6; count++) members.push(await addMember(site));
  const [early, ...racing] = members as [(typeof members)[0], ...typeof members];
  const skip = { month: '2031-03' };
  await pick(desk, '/admin/shipments/2031-03', await stockedPartners(site, 10));

  // With no approval, the hour passes and nothing has left.
  await club.passTo('2031-03-16T12:00');
  for (const action of ['skip', 'unskip', 'skip'])
    await desk.post(`${early.path}/${action}`, skip).expect(200);

  await desk.post('/admin/shipments/2031-03/dispatch').expect(200);
  const answers = [];
  for (const { path } of racing) answers.push((await desk.post(`${path}/skip`, skip)).status);
  await packingEnds(site);
  await site.mailSettled();
  for (const [index, member] of racing.entries()) {
    expect([answers[index], club.packagesOf(member), await monthsLeft(site, member)]).toEqual(
      answers[index] === 200 ? [200, [], 1] : [409, ['March'], 0],
    );
  }
  expect((await desk.post(`${early.path}/unskip`, skip).expect(409)).text).toContain('have left');
  expect([club.packagesOf(early), await monthsLeft(site, early)]).toEqual([[], 1]);
});
