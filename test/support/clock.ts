import { install } from '@sinonjs/fake-timers';

/** Runs `work` while this process's `Date` reads `now`. Timers, and Postgres's own clock, run as ever. */
export async function at<T>(now: Date | number, work: () => PromiseLike<T>): Promise<T> {
  const clock = install({ now, toFake: ['Date'] });
  try {
    return await work();
  } finally {
    clock.uninstall();
  }
}

export const inHours = (hours: number) => Date.now() + hours * 3_600_000;
