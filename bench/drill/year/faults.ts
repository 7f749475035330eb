import { until } from '../../support/until.js';
import { faults } from '../faults.js';
import type { Club } from './club.js';

export type Fault = keyof typeof faults | 'Stripe throttles';

/** Lets a fault strike during some work, which brings about `mails` mails or more. */
export async function strike(
  club: Club,
  fault: Fault | undefined,
  mails: number,
  work: () => Promise<void>,
): Promise<void> {
  const { stack, random, diary, clock } = club;
  if (!fault) return work();
  const [began, workers] = [clock.now(), stack.workers.running];
  if (fault === 'Stripe throttles') await throttleStripe(club, mails, work);
  else await faults[fault]({ stack, random, share: mails, post: work });
  await Promise.all([stack.webs.ready(), stack.workers.ready()]);
  for (const { name, ended } of workers) if (ended) diary.kills.set(name, began);
  diary.note(fault);
}

/** Answers every seventh call with a 429, so many times. */
async function throttleStripe({ stripe }: Club, times: number, work: () => Promise<void>): Promise<void> {
  let calls = 0;
  stripe.misbehave = () => (++calls % 7 === 0 && calls <= 7 * times ? 429 : undefined);
  await work();
  await until('Stripe to throttle', () => calls >= 7);
}
