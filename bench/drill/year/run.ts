import { stopAll } from '../../../src/cli/lifetime.js';
import type { Verdict } from '../verdict.js';
import { importList } from './arrivals.js';
import { audit } from './audit/audit.js';
import { mendBounces } from './bounces.js';
import { openClub, type Club } from './club.js';
import { liveMonth } from './month.js';
import { planMonths } from './plan.js';
import { settle } from './settle.js';

/** One seed, in a club of its own: so many people over so many months, and then the audit. */
export async function runYear(seed: number, people: number, months: number): Promise<Verdict> {
  console.log(`Seed ${seed}: ${people} people, ${months} months`);
  const club = await openClub(seed);
  const verdict = await live(club, people, months).then(
    () => audit(club),
    // The books of half a month do not balance, so there is no audit.
    (error: unknown) => ({ figures: {}, failures: [error instanceof Error ? error.message : String(error)] }),
  );
  const failures = [...verdict.failures, ...club.stack.deaths()];
  await stopAll();
  return { ...verdict, failures };
}

/** About half of the people are imported, and the rest join month by month. Each month invites an equal share. */
async function live(club: Club, people: number, months: number): Promise<void> {
  const joining = Math.floor(people / 2 / months);
  const imported = people - joining * months;
  const neverAsked = Math.floor(imported / 4);
  await importList(club, imported - neverAsked, true);
  await importList(club, neverAsked, false);

  for (const plan of planMonths(club.random, months)) {
    const began = performance.now();
    await liveMonth(club, plan, joining, Math.floor(people / months));
    const troubles = [plan.whilePaying, plan.whileShipping, plan.setback].filter(Boolean).join(', ');
    console.log(
      `  ${plan.month}: ${troubles || 'calm'} (${Math.round((performance.now() - began) / 1000)} s)`,
    );
  }

  await mendBounces(
    club,
    club.diners.filter(({ mailboxGoneSince }) => mailboxGoneSince),
  );
  club.clock.moveBy(3_600_000);
  await settle(club);
  // One more night, for the webhooks that were lost last.
  club.clock.moveBy(86_400_000);
  await settle(club);
}
