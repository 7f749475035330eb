import { randomUUID } from 'node:crypto';
import { CommandError } from '../../src/cli/command-error.js';
import { peakBytesDuring } from '../rig/machine.js';
import { atMost, megabytes, type Finding, type Row } from '../rig/report.js';
import { interleave, median, ratio } from '../rig/rounds.js';
import { sendLetter } from '../rig/samples.js';
import { seedClub } from '../rig/seed.js';
import { Site } from '../rig/site.js';
import { until } from '../support/until.js';

const LARGE = 100_000;

/** How much longer a page may take with ten times the people. */
const LIST_GROWTH = 1.5;
const OVERVIEW_GROWTH = 3;

/** Peak memory varies by this much between two runs of the same work. */
const SAME_MEMORY = 1.1;

/** `NAME` and `EMAIL` are those of a member who came from the waitlist and has an account. */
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
    '/admin/payments',
    '/admin/partners',
    '/admin/shipments',
    '/admin/sources',
    '/admin/imports',
    '/admin/letters',
    '/admin/operators',
    '/admin/activity',
    '/admin/mail',
    '/admin/mail?state=failed',
    '/admin/mail?kind=password-reset',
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
    '/admin/mail?q=EMAIL',
    '/admin/activity?q=declined',
    '/admin/activity?q=EMAIL',
  ],
  'Search for two letters': ['/admin/people?q=ba', '/admin/people?q=qz'],
};

interface Club {
  site: Site;
  size: number;
  operator: Record<string, string>;
  someone: { name: string; email: string };
}

type Clubs = Record<'large' | 'small', Club>;

export const scale: Row = async ({ quick }) => {
  const clubs = { large: await openClub(LARGE), small: await openClub(LARGE / 10) };
  const rounds = quick ? 3 : 7;
  const findings: Finding[] = [];

  for (const [group, paths] of Object.entries(PAGES)) {
    const timings: Timing[] = [];
    for (const path of paths)
      timings.push({ what: path, ...(await time(clubs, rounds, (club) => visit(club, path))) });
    findings.push(...worstOf(group, timings));
  }
  findings.push(...worstOf('Joining', [{ what: 'POST /waitlist', ...(await time(clubs, rounds, join)) }]));

  return [
    ...findings,
    await peaks('an export', clubs, quick ? 1 : 3, exportWaitlist),
    await peaks('starting a letter', clubs, 1, ({ site, operator }) =>
      peakBytesDuring(site.web, () => sendLetter(site, operator)),
    ),
    await peaks('sending a letter', clubs, 1, (club) => sendSome(club, quick ? 1000 : 4000)),
  ];
};

async function openClub(size: number): Promise<Club> {
  const site = await Site.start({ limits: false });
  await seedClub(site, size);
  const [someone] = await site.sql<Club['someone']>('SELECT name, email FROM subscribers WHERE place = 501');
  if (!someone) throw new CommandError('The waitlist was not seeded.');
  return { site, size, someone, operator: await site.signIn('operator') };
}

const visit = ({ site, operator, someone }: Club, path: string): Promise<string> =>
  site.get(path.replace('NAME', someone.name).replace('EMAIL', someone.email), operator);

const join = async ({ site }: Club): Promise<string> => {
  const form = { name: 'Test Diner', email: `${randomUUID()}@example.com`, zip: '97214', plan: 'monthly' };
  return (await site.post('/waitlist', form)).text();
};

type Timing = Record<keyof Clubs, number[]> & { what: string };

/** Milliseconds for one request at a time. A round is the median of five, and the first round only warms up. */
async function time(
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
      ...atMost(group === 'The overview' ? OVERVIEW_GROWTH : LIST_GROWTH, ratio(large, small)),
    }))
    .filter(({ met }, index) => index === 0 || !met);
}

async function peaks(
  what: string,
  clubs: Clubs,
  rounds: number,
  peak: (club: Club) => Promise<number>,
): Promise<Finding> {
  const { large, small } = await interleave(rounds, {
    large: () => peak(clubs.large),
    small: () => peak(clubs.small),
  });
  return {
    measure: `Peak memory for ${what}, 100,000 / 10,000`,
    figures: `${megabytes(median(large))} / ${megabytes(median(small))}`,
    ...atMost(SAME_MEMORY, ratio(large, small)),
  };
}

/** The small club exports ten times, so both make as much garbage and only the file's length differs. */
const exportWaitlist = ({ site, size, operator }: Club): Promise<number> =>
  peakBytesDuring(site.web, async () => {
    for (let rows = 0; rows < LARGE; rows += size) await site.get('/admin/waitlist.csv', operator);
  });

/** The worker's peak over the same number of mails, with the rest of the letter still waiting. */
async function sendSome({ site }: Club, count: number): Promise<number> {
  const worker = await site.startWorker();
  const sent = (): Promise<void> => until(`${count} mails`, () => site.sink.taken.length >= count);
  return peakBytesDuring(worker, sent).finally(() => worker.stop());
}
