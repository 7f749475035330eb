import { CommandError } from '../../src/cli/command-error.js';
import { stopAll } from '../../src/cli/lifetime.js';
import { cpuSeconds } from '../rig/machine.js';
import { runPeer } from '../rig/peer.js';
import { whole, type Finding, type Row } from '../rig/report.js';
import { interleave, median } from '../rig/rounds.js';
import { RESET_RECIPIENT, sendLetter, timeReset } from '../rig/samples.js';
import { seedReaders } from '../rig/seed.js';
import { Site } from '../rig/site.js';
import { compare, type Throughput } from '../rig/wrk.js';
import type { Child } from '../support/child.js';
import type { Taken } from '../support/smtp-sink.js';
import { until } from '../support/until.js';

const RESET_WITHIN_MS = 2000;

/** How long the server takes to answer, how many letters go to it, and the share of the pool's rate to reach. */
const SERVERS = [
  { name: 'in 100 ms', delayMs: 100, letters: 1200, target: 0.9 },
  { name: 'at once', delayMs: 0, letters: 10_000, target: 0.45 },
];

export const mail: Row = async ({ quick }) => {
  const findings: Finding[] = [];
  for (const server of SERVERS) {
    findings.push(...(await sendTo(server, quick)));
    await stopAll();
  }
  return findings;
};

async function sendTo(
  { name, delayMs, letters, target }: (typeof SERVERS)[number],
  quick: boolean,
): Promise<Finding[]> {
  const count = quick ? letters / 4 : letters;
  const site = await Site.start();
  site.sink.delayMs = delayMs;
  await seedReaders(site, count);
  const operator = await site.signIn('operator');
  const resets: number[] = [];

  const turns = await interleave(quick ? 1 : 3, {
    product: async () => {
      await sendLetter(site, operator);
      return drain(site, count, await site.startWorker(), async () => {
        await until('half of the letter', () => site.sink.taken.length > count / 2, { seconds: 600 });
        resets.push(await timeReset(site));
      });
    },
    bare: async () => drain(site, count, await runPeer('bare-mailer', site.settings)),
  });
  return [
    compare(`Mail to a server that answers ${name} / nodemailer's pool`, target, turns.product, turns.bare),
    {
      measure: 'A reset asked for meanwhile, the slowest',
      figures: `Median ${whole(median(resets))} ms`,
      result: `${whole(Math.max(...resets))} ms`,
      target: `≤ ${whole(RESET_WITHIN_MS)} ms`,
      met: Math.max(...resets) <= RESET_WITHIN_MS,
    },
  ];
}

/** Times the sink's first mail to its last, then stops the sender and empties the sink. */
async function drain(
  { sink }: Site,
  count: number,
  sender: Child,
  meanwhile?: () => Promise<void>,
): Promise<Throughput> {
  const before = cpuSeconds(sender);
  const isLetter = ({ recipient }: Taken): boolean => recipient !== RESET_RECIPIENT;
  await meanwhile?.();
  const allTaken = (): boolean => sink.taken.length >= count && sink.taken.filter(isLetter).length >= count;
  await until(`${count} mails from ${sender.name}`, allTaken, { seconds: 600 });
  const cpuMicroseconds = ((cpuSeconds(sender) - before) / count) * 1e6;
  await sender.stop();

  const letters = sink.taken.splice(0).filter(isLetter);
  if (letters.length !== new Set(letters.map(({ recipient }) => recipient)).size) {
    throw new CommandError(`${sender.name} sent someone the letter twice.`);
  }
  const seconds = ((letters.at(-1)?.at ?? NaN) - (letters[0]?.at ?? NaN)) / 1000;
  return { perSecond: count / seconds, cpuMicroseconds };
}
