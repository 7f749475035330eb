import { until } from '../../support/until.js';
import { isPackage } from './audit/kinds-of-mail.js';
import type { Club } from './club.js';
import { sendNews, unsubscribe } from './letters.js';
import { OUTAGE } from './plan.js';
import { goTo, settle } from './settle.js';

/** Stripe and every worker go down until the 16th. The workers are back first, and can serve those who pay by hand. */
export async function outage(club: Club, month: string, beforeTheHour: () => void): Promise<void> {
  const { stack, stripe, diary, mailboxes } = club;
  const from = diary.now;
  stripe.misbehave = () => 500;
  await stack.workers.downDuring(async () => {
    beforeTheHour();
    goTo(club, `${month}-15T12:00`);
    // This letter waits in the outbox while some of its readers unsubscribe.
    await sendNews(club, 'the 15th');
    await unsubscribe(club);
    goTo(club, `${month}-16T07:30`);
  });
  const workersBack = diary.now;
  await until('a package for someone who pays by hand', () => {
    return (mailboxes.all.findLast(isPackage)?.date ?? from) > workersBack;
  });
  stripe.misbehave = undefined;
  diary.outage = { from, workersBack, to: diary.now };
  diary.note(OUTAGE);
  await settle(club);
}
