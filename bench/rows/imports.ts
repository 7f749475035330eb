import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { CommandError } from '../../src/cli/command-error.js';
import { copy } from '../rig/copy.js';
import { atMost, whole, type Row } from '../rig/report.js';
import { interleave, median, ratio, secondsOf } from '../rig/rounds.js';
import { Site } from '../rig/site.js';
import { until } from '../support/until.js';

const LARGE = 100_000;
const TIMES_COPY = 5;
/** Ten times the rows may take "about" ten times as long. */
const GROWTH = 12;
const SLOWEST_ANSWER_MS = 1000;
const VISIT_EVERY_MS = 250;

/** What an import writes, in the order that their foreign keys need. */
const TABLES = ['people', 'subscribers', 'consents'];

export const imports: Row = async ({ quick }) => {
  const site = await Site.start({ limits: false });
  await site.startWorker();
  const waits: number[] = [];

  // The first import warms both processes up, and leaves the rows that COPY is given.
  await importInto(site, LARGE);
  await copy(site, TABLES, 'TO');
  const { large, small, copied } = await interleave(quick ? 1 : 3, {
    large: () => importInto(site, LARGE, waits),
    copied: () => empty(site).then(() => secondsOf(() => copy(site, TABLES, 'FROM'))),
    small: () => importInto(site, LARGE / 10, []),
  });

  const seconds = (times: number[]): string => median(times).toFixed(1);
  const slowest = Math.max(...waits);
  return [
    {
      measure: 'Importing 100,000 rows / `COPY` of what that writes',
      figures: `${seconds(large)} / ${seconds(copied)} s`,
      ...atMost(TIMES_COPY, ratio(large, copied)),
    },
    {
      measure: 'Importing 100,000 / 10,000 rows',
      figures: `${seconds(large)} / ${seconds(small)} s`,
      ...atMost(GROWTH, ratio(large, small)),
    },
    {
      measure: 'Joining the waitlist during an import, the slowest',
      figures: `${whole(median(waits))} ms at the median of ${whole(waits.length)}`,
      result: `${whole(slowest)} ms`,
      target: `≤ ${whole(SLOWEST_ANSWER_MS)} ms`,
      met: slowest <= SLOWEST_ANSWER_MS,
    },
  ];
};

/** The checkpoint keeps one contender from paying for the writes of the one before. */
async function empty(site: Site): Promise<void> {
  await site.sql('TRUNCATE people, import_rows CASCADE');
  await site.sql('CHECKPOINT');
}

/** Seconds from the upload's first byte to the last row, in an empty club. With `waits`, visitors join meanwhile. */
async function importInto(site: Site, rows: number, waits?: number[]): Promise<number> {
  await empty(site);
  const operator = await site.signIn('operator');
  const file = new File([aList(rows)], 'list.csv');

  const importing = new AbortController();
  const run = async (): Promise<void> => {
    const draft = await site.upload('/admin/imports', { file }, operator);
    const { location } = (await draft.json()) as { location: string };
    const reaches = (state: string): Promise<unknown> =>
      until(
        `the import to be ${state}`,
        async () => (await site.get(`${location}/progress`, operator)).includes(`"state":"${state}"`),
        { seconds: 900, everyMs: 100 },
      );
    await reaches('draft');
    await site.post(location, { start: true, consent: 'The benchmark' }, operator);
    await reaches('done');
  };
  const [seconds] = await Promise.all([
    secondsOf(run).finally(() => importing.abort()),
    waits && keepJoining(site, waits, importing.signal),
  ]);

  const [written] = await site.sql<{ count: number }>('SELECT count(*)::int FROM consents');
  if (written?.count !== rows)
    throw new CommandError(`The import of ${rows} rows wrote ${written?.count ?? 0}.`);
  return seconds;
}

async function keepJoining(site: Site, waits: number[], signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const form = { name: 'Test Diner', email: `${randomUUID()}@example.com` };
    waits.push(1000 * (await secondsOf(async () => (await site.post('/waitlist', form)).text())));
    await sleep(VISIT_EVERY_MS);
  }
}

/** In no order of address or date, as a real list is. */
function aList(rows: number): string {
  const lines = Array.from({ length: rows }, (_, index) => {
    const scattered = (index * 7919) % rows;
    const joined = new Date(Date.UTC(2024, 0, 1) + ((index * 104_729) % rows) * 300_000).toISOString();
    return `diner${scattered}@example.com,Diner,Number${scattered},972${10 + (index % 30)},${joined.slice(0, 19).replace('T', ' ')}`;
  });
  return ['Email Address,First Name,Last Name,ZIP,OPTIN_TIME', ...lines].join('\r\n');
}
