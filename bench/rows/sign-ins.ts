import { randomUUID } from 'node:crypto';
import { setInterval } from 'node:timers/promises';
import { hashPassword } from '../../src/auth/passwords/hashing.js';
import { CommandError } from '../../src/cli/command-error.js';
import { KeptConnections } from '../rig/kept-connections.js';
import { atMost, whole, type Row } from '../rig/report.js';
import { median, percentile, ratio, secondsOf } from '../rig/rounds.js';
import { Site } from '../rig/site.js';

const AT_ONCE = 200;
const VISIT_EVERY_MS = 5;
const PASSWORD = randomUUID();

const ADD_ACCOUNTS = `
  WITH added AS (
    INSERT INTO people (email) SELECT 'member' || n || '@example.com' FROM generate_series(1, ${AT_ONCE}) AS n
    RETURNING id, email)
  INSERT INTO accounts (person_id, email, password_hash) SELECT id, email, $1 FROM added`;

interface Burst {
  /** Milliseconds within which 99% of the visits were answered. */
  wait: number;
  signedIn: number;
}

export const signIns: Row = async ({ quick }) => {
  const site = await Site.start();
  await site.sql(ADD_ACCOUNTS, [await hashPassword(PASSWORD)]);
  const [members, visitors] = [new KeptConnections(site.url), new KeptConnections(site.url)];

  const rounds: (Burst & { hash: number })[] = [];
  while (rounds.length < (quick ? 3 : 7))
    rounds.push({ hash: await timeHash(), ...(await burst(members, visitors)) });
  const each = (figure: keyof Burst | 'hash'): number[] => rounds.slice(2).map((round) => round[figure]); // Two warm up.

  const figure = (name: keyof Burst | 'hash'): string => whole(median(each(name)));
  return [
    {
      measure: `Anonymous \`GET /\` during ${AT_ONCE} sign-ins at once, 99th percentile / one password hash`,
      figures: `${figure('wait')} / ${figure('hash')} ms; ${figure('signedIn')} signed in, and the rest were asked to retry`,
      ...atMost(3, ratio(each('wait'), each('hash'))),
    },
  ];
};

async function timeHash(): Promise<number> {
  const times: number[] = [];
  while (times.length < 9) times.push(1000 * (await secondsOf(() => hashPassword(PASSWORD))));
  return median(times);
}

/** Visitors keep coming at the same pace, answered or not, until the last sign-in has its answer. */
async function burst(members: KeptConnections, visitors: KeptConnections): Promise<Burst> {
  await Promise.all([members.open(AT_ONCE), visitors.open(50)]);
  const statuses: number[] = [];
  const signingIn = Array.from({ length: AT_ONCE }, async (_, index) => {
    const form = { email: `member${index + 1}@example.com`, password: PASSWORD };
    statuses.push(await members.ask('/auth/sign-in', form));
  });
  const visits: Promise<number>[] = [];
  for await (const path of setInterval(VISIT_EVERY_MS, '/')) {
    if (statuses.length === AT_ONCE) break;
    visits.push(secondsOf(() => visitors.visit(path)));
  }
  await Promise.all(signingIn);

  const odd = statuses.find((status) => status !== 200 && status !== 503);
  if (odd) throw new CommandError(`A sign-in was answered with ${odd}.`);
  if (!statuses.includes(200)) throw new CommandError('Nobody was signed in, so no password was hashed.');
  return {
    wait: 1000 * percentile(await Promise.all(visits), 99),
    signedIn: statuses.filter((status) => status === 200).length,
  };
}
