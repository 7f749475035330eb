import { CommandError } from '../../src/cli/command-error.js';
import { cpuSeconds } from '../rig/machine.js';
import { runPeer } from '../rig/peer.js';
import { whole, type Row } from '../rig/report.js';
import { interleave, median } from '../rig/rounds.js';
import { RESET_RECIPIENT, sendLetter, timeReset } from '../rig/samples.js';
import { seedReaders } from '../rig/seed.js';
import { Site } from '../rig/site.js';
import { compare, type Throughput } from '../rig/wrk.js';
import type { Child } from '../support/child.js';
import type { Taken } from '../support/smtp-sink.js';
import { until } from '../support/until.js';

const RESET_WITHIN_MS = 2000;

export const mail: Row = async ({ quick }) => {
  const count = quick ? 2000 : 10_000;
  const site = await Site.start();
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
    compare(`Mail, ${whole(count)} letters / nodemailer's pool`, 0.45, turns.product, turns.bare),
    {
      measure: 'A reset asked for meanwhile, the slowest',
      figures: `Median ${whole(median(resets))} ms`,
      result: `${whole(Math.max(...resets))} ms`,
      target: `≤ ${whole(RESET_WITHIN_MS)} ms`,
      met: Math.max(...resets) <= RESET_WITHIN_MS,
    },
  ];
};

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
