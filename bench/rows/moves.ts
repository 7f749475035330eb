import { CommandError } from '../../src/cli/command-error.js';
import { copy } from '../rig/copy.js';
import { atMost, type Row } from '../rig/report.js';
import { interleave, median, ratio, secondsOf } from '../rig/rounds.js';
import { Site } from '../rig/site.js';

const MEMBERS = 10_000;
const TIMES_COPY = 5;

/** What a move writes, in the order that their foreign keys need. */
const TABLES = [
  'people',
  'memberships',
  'ledger',
  'payments',
  'cashbook_lines',
  'moved_members',
  'stripe_openings',
];

export const moves: Row = async ({ quick }) => {
  const site = await Site.start({ limits: false });

  // The first move warms the process up, and leaves the rows that COPY is given.
  await moveInto(site);
  await copy(site, TABLES, 'TO');
  const { moved, copied } = await interleave(quick ? 1 : 3, {
    moved: () => moveInto(site),
    copied: () => empty(site).then(() => secondsOf(() => copy(site, TABLES, 'FROM'))),
  });
  return [
    {
      measure: 'Rehearsing and moving in 10,000 members / `COPY` of what that writes',
      figures: `${median(moved).toFixed(1)} / ${median(copied).toFixed(1)} s`,
      ...atMost(TIMES_COPY, ratio(moved, copied)),
    },
  ];
};

/** The checkpoint keeps one contender from paying for the writes of the one before. */
async function empty(site: Site): Promise<void> {
  await site.sql('TRUNCATE people, import_rows, cashbook_totals CASCADE');
  await site.sql('CHECKPOINT');
}

/** Seconds from the upload's first byte to the last row, in an empty club. */
async function moveInto(site: Site): Promise<number> {
  await empty(site);
  const operator = await site.signIn('operator');
  const file = new File([aSheet()], 'members.csv');
  const seconds = await secondsOf(async () => {
    const draft = await site.upload('/admin/imports/members', { file }, operator);
    const { location } = (await draft.json()) as { location: string };
    await site.post(`${location}/move`, { start: true }, operator);
  });

  const [written] = await site.sql<{ count: number }>('SELECT count(*)::int FROM ledger');
  if (written?.count !== MEMBERS)
    throw new CommandError(`The move of ${MEMBERS} members wrote ${written?.count ?? 0}.`);
  return seconds;
}

/** In no order of address or date, as a real list is. */
function aSheet(): string {
  const plans = ['Monthly,1,$25', 'Quarterly,2,$57', 'Quarterly,3,$54', 'Semi-Annual,5,$90'];
  const lines = Array.from({ length: MEMBERS }, (_, index) => {
    const scattered = (index * 7919) % MEMBERS;
    const since = new Date(Date.UTC(2023, 0, 1 + ((index * 104_729) % 1000))).toISOString().slice(0, 10);
    return `diner${scattered}@example.com,Diner Number${scattered},${plans[index % plans.length] ?? ''},${since},${index % 25 ? 'no' : 'yes'}`;
  });
  return ['Email,Name,Plan,Months left,Last paid,Member since,Paused', ...lines].join('\r\n');
}
