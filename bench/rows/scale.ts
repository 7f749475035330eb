import { randomUUID } from 'node:crypto';
import { shipmentMonth } from '../rig/history.js';
import { atMost, type Finding, type Row } from '../rig/report.js';
import { interleave, median, ratio } from '../rig/rounds.js';
import { LARGE, openClub, openClubs, type Club, type Clubs } from '../rig/two-clubs.js';
import { peaksAtScale } from './scale-memory.js';

/** How much longer a page may take with ten times the rows, or after three years. */
const GROWTH = 2;
const JOINING_GROWTH = 1.5;

const FIRST_MONTHS = 2;
const THREE_YEARS = 36;

/**
 * `NAME` and `EMAIL` are those of a member who came from the waitlist, has an account and gave a gift. `PARTNER` has a
 * counter, and `DRAFT` is a sheet of members that waits to be moved in.
 */
const PAGES = {
  'The overview': ['/admin'],
  'Desk lists': [
    '/admin/people',
    '/admin/applications',
    '/admin/applications?status=waiting',
    '/admin/waitlist',
    '/admin/waitlist?status=confirmed&plan=monthly&news=yes',
    '/admin/waitlist?news=no&page=5',
    '/admin/members',
    '/admin/memberships',
    '/admin/memberships?standing=waiting',
    '/admin/memberships?standing=invited',
    '/admin/memberships?standing=paused',
    '/admin/memberships?standing=failing',
    '/admin/memberships?standing=ended',
    '/admin/memberships?standing=not-renewing',
    '/admin/memberships?standing=to-ask',
    '/admin/gifts',
    '/admin/gifts?list=open',
    '/admin/payments',
    '/admin/books',
    `/admin/books/lines?month=${shipmentMonth(1)}&figure=margin`,
    '/admin/costs',
    '/admin/partners',
    '/admin/partners/PARTNER',
    '/admin/partners/PARTNER/counter',
    '/admin/partners/PARTNER/statement',
    '/admin/imports',
    'DRAFT',
    'DRAFT/members',
    '/admin/letters',
    '/admin/operators',
    '/admin/activity',
    '/admin/mail',
    '/admin/mail?state=failed',
    '/admin/mail?kind=password-reset',
  ],
  'Pages that add up everyone': [
    '/admin/books/members',
    '/admin/enrollment',
    '/admin/sources',
    '/admin/shipments',
    `/admin/shipments/${shipmentMonth(2)}`,
    `/admin/shipments/${shipmentMonth(0)}`,
  ],
  Search: [
    '/admin/people?q=NAME',
    '/admin/people?q=EMAIL',
    '/admin/applications?q=kitchen',
    '/admin/applications?q=nobody',
    '/admin/waitlist?q=NAME',
    '/admin/waitlist?q=EMAIL',
    '/admin/waitlist?q=97214',
    '/admin/members?q=EMAIL',
    '/admin/memberships?q=NAME',
    '/admin/memberships?q=EMAIL',
    '/admin/gifts?q=NAME',
    '/admin/gifts?q=EMAIL',
    'DRAFT/members?q=diner101',
    '/admin/mail?q=EMAIL',
    '/admin/activity?q=declined',
    '/admin/activity?q=EMAIL',
  ],
  'Search for two letters': ['people', 'waitlist', 'members', 'mail', 'activity'].flatMap((list) => [
    `/admin/${list}?q=ba`,
    `/admin/${list}?q=qz`,
  ]),
};

export const scale: Row = async ({ quick }) => {
  const clubs = await openClubs(FIRST_MONTHS);
  const rounds = quick ? 3 : 7;
  const findings: Finding[] = [];

  for (const [group, paths] of Object.entries(PAGES)) {
    const timings: Timing[] = [];
    for (const path of paths)
      timings.push({ what: path, ...(await time(clubs, rounds, (club) => visit(club, path))) });
    findings.push(...worstOf(group, timings));
  }
  findings.push(...worstOf('Joining', [{ what: 'POST /waitlist', ...(await time(clubs, rounds, join)) }]));

  findings.push(await thirdYear(clubs.large, rounds));

  return [...findings, ...(await peaksAtScale(clubs, quick))];
};

async function thirdYear(young: Club, rounds: number): Promise<Finding> {
  const old = await openClub({ size: LARGE, months: THREE_YEARS });
  const { large, small } = await time({ large: old, small: young }, rounds, (club) => visit(club, '/admin'));
  return {
    measure: `The overview of 5,000 members, after ${THREE_YEARS} / ${FIRST_MONTHS} shipments`,
    figures: `${median(large).toFixed(1)} / ${median(small).toFixed(1)} ms`,
    ...atMost(GROWTH, ratio(large, small)),
  };
}

const visit = ({ site, operator, someone, partnerId, draft }: Club, path: string): Promise<string> =>
  site.get(
    path
      .replace('NAME', someone.name)
      .replace('EMAIL', someone.email)
      .replace('PARTNER', partnerId)
      .replace('DRAFT', draft),
    operator,
  );

const join = async ({ site }: Club): Promise<string> => {
  const form = { name: 'Test Diner', email: `${randomUUID()}@example.com`, zip: '97214', plan: 'monthly' };
  return (await site.post('/waitlist', form)).text();
};

type Timing = Record<keyof Clubs, number[]> & { what: string };

/** Milliseconds for one request at a time. A round is the median of five, and the first round only warms up. */
export async function time(
  clubs: Clubs,
  rounds: number,
  request: (club: Club) => Promise<unknown>,
): Promise<Omit<Timing, 'what'>> {
  const turn = (club: Club) => async (): Promise<number> => {
    const times: number[] = [];
    while (times.length < 5) {
      const started = performance.now();
      await request(club);
      times.push(performance.now() - started);
    }
    return median(times);
  };
  const { large, small } = await interleave(rounds + 1, {
    large: turn(clubs.large),
    small: turn(clubs.small),
  });
  return { large: large.slice(1), small: small.slice(1) };
}

/** Every page that misses its target, or else the one that comes nearest to missing it. */
function worstOf(group: string, timings: Timing[]): Finding[] {
  const growth = ({ large, small }: Timing): number => ratio(large, small).median;
  return timings
    .toSorted((a, b) => growth(b) - growth(a))
    .map(({ what, large, small }) => ({
      measure: `${group}, 100,000 / 10,000 people${timings.length > 1 ? `, the worst of ${timings.length}` : ''}`,
      figures: `${median(large).toFixed(1)} / ${median(small).toFixed(1)} ms for \`${what}\``,
      ...atMost(group === 'Joining' ? JOINING_GROWTH : GROWTH, ratio(large, small)),
    }))
    .filter(({ met }, index) => index === 0 || !met);
}
