import { setTimeout as sleep } from 'node:timers/promises';

const ANSWER_AFTER_MS = 100;

/** For work that has less to do for an unknown address, and would give that away by finishing sooner. */
export async function withMinimumDuration(work: () => Promise<unknown>): Promise<void> {
  await Promise.all([sleep(ANSWER_AFTER_MS), work()]);
}
