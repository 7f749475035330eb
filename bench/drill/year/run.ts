import { stopAll } from '../../../src/cli/lifetime.js';
import type { Verdict } from '../verdict.js';
import { importList } from './arrivals.js';
import { audit } from './audit/audit.js';
import { openClub, type Club } from './club.js';
import { gather, saveEvidence } from './evidence.js';
import { lastDay, liveMonth } from './month.js';
import { moveIn } from './moving-in.js';
import { planMonths } from './plan.js';
import { FIRST_PLANS } from './prices.js';

/** One seed, in a club of its own: so many people over so many months, and then the audit. */
export async function runYear(seed: number, people: number, months: number): Promise<Verdict> {
  console.log(`Seed ${seed}: ${people} people, ${months} months`);
  const club = await openClub(seed);
  // A year that breaks off is audited as far as it came, which often shows why.
  const brokeOff = await live(club, people, months).then(
    () => [],
    (error: unknown) => [
      `The year broke off, so some of what follows may be unfinished work. ${messageOf(error)}`,
    ],
  );
  const verdict = await judge(club).catch((error: unknown) => ({
    figures: {},
    failures: [messageOf(error)],
  }));
  const failures = [...brokeOff, ...verdict.failures, ...club.stack.deaths()];
  await stopAll();
  return { ...verdict, failures };
}

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

async function judge(club: Club): Promise<Verdict> {
  const evidence = await gather(club);
  const verdict = audit(evidence);
  if (verdict.failures.length > 0)
    console.log(`  To audit this year again: npm run drill -- --audit ${saveEvidence(evidence)}`);
  return verdict;
}

/** Three in ten are members already. Half of the rest are imported, and half join month by month. Gifts bring a few more. */
async function live(club: Club, people: number, months: number): Promise<void> {
  const members = Math.floor(people * 0.3);
  const line = people - members;
  const joining = Math.floor(line / 2 / months);
  const imported = line - joining * months;
  const neverAsked = Math.floor(imported / 4);
  club.diary.offers.push({ from: club.diary.now, plans: FIRST_PLANS });
  await club.desk.post('/admin/gifts/sale');
  await moveIn(club, members);
  await importList(club, imported - neverAsked, true);
  await importList(club, neverAsked, false);

  // The rest of the line is there for the places that fall free.
  const places = Math.floor((line * 0.6) / months);
  for (const plan of planMonths(club.random, months)) {
    const began = performance.now();
    await liveMonth(club, plan, joining, places);
    const troubles = [plan.whilePaying, plan.whileShipping, plan.restore, plan.setback].filter(Boolean);
    const seconds = Math.round((performance.now() - began) / 1000);
    console.log(`  ${plan.month}: ${troubles.join(', ') || 'calm'} (${seconds} s)`);
  }
  await lastDay(club);
}
