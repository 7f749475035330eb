import { setTimeout as sleep } from 'node:timers/promises';
import { CommandError } from '../../src/cli/command-error.js';

/** Waits until `holds`, and fails with `what` if that takes too long. */
export async function until(
  what: string,
  holds: () => boolean | Promise<boolean>,
  { seconds = 120, everyMs = 25 } = {},
): Promise<void> {
  const deadline = performance.now() + seconds * 1000;
  while (!(await holds())) {
    if (performance.now() > deadline) throw new CommandError(`Waited ${seconds} seconds for ${what}.`);
    await sleep(everyMs);
  }
}
