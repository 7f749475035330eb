import { setTimeout as sleep } from 'node:timers/promises';

/** Tries `check` until it stops throwing, and gives its result. The last failure is the test's. */
export async function eventually<T>(check: () => T | Promise<T>, timeoutMs = 20_000): Promise<T> {
  const started = performance.now();
  for (;;) {
    try {
      return await check();
    } catch (error) {
      const waited = performance.now() - started;
      if (waited > timeoutMs) throw error;
      // A long wait looks less often, and leaves the processor to the other tests.
      await sleep(Math.min(15 + waited / 10, 200));
    }
  }
}
