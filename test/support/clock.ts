import { jest } from '@jest/globals';

/** Runs `work` while this process's `Date` reads `now`. Timers, and Postgres's own clock, run as ever. */
export async function at<T>(now: Date | number, work: () => PromiseLike<T>): Promise<T> {
  jest.useFakeTimers({
    now,
    doNotFake: [
      'hrtime',
      'nextTick',
      'performance',
      'queueMicrotask',
      'setImmediate',
      'clearImmediate',
      'setInterval',
      'clearInterval',
      'setTimeout',
      'clearTimeout',
    ],
  });
  try {
    return await work();
  } finally {
    jest.useRealTimers();
  }
}

export const inHours = (hours: number) => Date.now() + hours * 3_600_000;
