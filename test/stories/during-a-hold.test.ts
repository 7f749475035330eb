// What members do, and what falls due, while the club is on hold after a restore.
import { beforeAll, expect, it } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { cashMember } from '../support/members.js';
import { backUp, endHold, restore } from '../support/restores.js';
import { useShippingClub } from '../support/shipping-club.js';

const club = useShippingClub();
const { site, desk, stripe, goTo } = club;

const got = ({ email }: { email: string }, words: RegExp) =>
  site.inbox.all(email).flatMap(({ subject }) => words.exec(subject) ?? []);

async function passTo(time: string) {
  goTo(time);
  await club.settle();
  await club.schedulesRun('pause-notices');
  await site.mailSettled();
}

async function liveThroughAHold() {
  const [before, during] = [await club.subscriber(), await club.subscriber()];
  for (const { subscription } of [before, during])
    stripe.test.update(subscription, { cancelAtPeriodEnd: true });
  const [putOff, unchanged] = [await cashMember(site, desk, 2), await cashMember(site, desk, 2)];
  for (const { path } of [putOff, unchanged])
    await desk.post(`${path}/pause`, { until: '2031-03-14' }).expect(200);
  await passTo('2031-03-03T03:00');
  await eventually(async () =>
    expect(await site.sql(`SELECT FROM database_mark WHERE seen_at > '2031-03-03'`)).toHaveLength(1),
  );
  const dump = await backUp(site.database.url);

  goTo('2031-03-03T12:00');
  stripe.test.update(before.subscription, { cancelAtPeriodEnd: false });
  await passTo('2031-03-03T13:00');
  await site.app.close();
  await restore(site.database.url, dump);
  goTo('2031-03-04T12:00');
  await site.restart();
  await desk.signInAgain();
  await passTo('2031-03-04T13:00');

  stripe.test.update(during.subscription, { cancelAtPeriodEnd: false });
  await passTo('2031-03-04T14:00');
  await passTo('2031-03-12T10:00');
  await desk.signInAgain();
  await desk.post(`${putOff.path}/pause-end`, { until: '2031-05-01' }).expect(200);
  await endHold(desk, /They have left/);
  await passTo('2031-03-13T10:00');
  return { before, during, putOff, unchanged };
}

let members: Awaited<ReturnType<typeof liveThroughAHold>>;
beforeAll(async () => void (members = await liveThroughAHold()), 120_000);

it('a cancellation that is undone is confirmed once, before the restore or during its hold', () => {
  expect([members.before, members.during].map((member) => got(member, /will renew$/).length)).toEqual([1, 1]);
});

it('the notice of a pause’s end waits for the hold, in which a lost date is entered again', () => {
  expect([members.putOff, members.unchanged].map((member) => got(member, /pause ends on \w+ \d+/))).toEqual([
    [],
    ['pause ends on March 14'],
  ]);
});
