import { setTimeout as sleep } from 'node:timers/promises';

/** Tries `check` until it stops throwing, and gives its result. The last failure is the test's. */
export async function eventually<T>(check: () => T | Promise<T>, timeoutMs = 20_000): Promise<T> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(25);
    }
  }
}
