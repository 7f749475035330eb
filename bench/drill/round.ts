import { until } from '../support/until.js';
import { Applicants } from './applicants.js';
import { audit } from './audit.js';
import { faults } from './faults.js';
import { Random } from './random.js';
import type { Stack } from './stack.js';
import type { Verdict } from './verdict.js';

/** Longer than the product needs to take over a dead worker's jobs, or between two probes of a pause. */
const PATIENCE_MS = 75_000;

/** One seed: every fault once, each during an equal share of the posts, and then the audit. */
export async function runRound(stack: Stack, seed: number, count: number): Promise<Verdict> {
  const random = new Random(seed);
  const applicants = new Applicants(stack.sites, seed);
  const order = random.shuffled(Object.entries(faults));
  const share = Math.floor(count / order.length);
  const errors: string[] = [];
  console.log(`Seed ${seed}: ${order.map(([name]) => name).join(', ')}`);

  try {
    for (const [index, [, fault]] of order.entries()) {
      const total = Math.round((count * (index + 1)) / order.length);
      await fault({ stack, random, share, post: () => applicants.applyUpTo(total) });
    }
    await Promise.all([stack.webs.ready(), stack.workers.ready()]);
    await outboxEmpties(stack);
  } catch (error) {
    // The audit still runs, to show what was lost.
    errors.push(error instanceof Error ? error.message : String(error));
  }
  const { figures, failures } = await audit(stack, applicants, stack.sink.taken.splice(0));
  return { figures, failures: [...errors, ...failures, ...stack.deaths()] };
}

/** Waits for as long as the outbox keeps shrinking, so a slow machine passes and a stuck relay does not. */
async function outboxEmpties(stack: Stack): Promise<void> {
  let fewest = Infinity;
  let shrankAt = performance.now();
  const isEmpty = async (): Promise<boolean> => {
    const waiting = await stack.waiting();
    if (waiting < fewest) [fewest, shrankAt] = [waiting, performance.now()];
    if (performance.now() - shrankAt > PATIENCE_MS) throw new Error(`${waiting} mails stayed in the outbox.`);
    return waiting === 0;
  };
  await until('the outbox to empty', isEmpty, { seconds: 900, everyMs: 500 });
}
