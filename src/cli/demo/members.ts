import type { INestApplicationContext } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Memberships } from '../../memberships/memberships.service.js';
import { People } from '../../people/people.service.js';
import { demoMembers } from './subscribers.js';
import type { Stretch } from './stretch.js';

/** How many have joined by each of the demo's shipments. */
const JOINED = [10, 13, 16, 19, 21, 23, 24];

/** By their place in `demoMembers`: how many packages those who leave have had. */
const LEAVE_AFTER = new Map([
  [2, 3],
  [6, 2],
  [10, 2],
  [11, 3],
]);

/** Members join, renew and leave before a shipment. Gives the ids of those who have paid for it. */
export async function takePayments(
  app: INestApplicationContext,
  transaction: EntityManager,
  stretch: Stretch,
): Promise<string[]> {
  const paidUp: string[] = [];
  for (const [place, { email, plan }] of demoMembers.slice(0, JOINED[stretch.number]).entries()) {
    const { id } = await app.get(People).findOrAdd(transaction, email);
    const record = (months: number, reason: string): Promise<boolean> => {
      stretch.goTo((((place * 7) % 24) + 1) / 25);
      const cents = (plan.price * 100 * months) / plan.months;
      return app.get(Memberships).addMonths(transaction, id, { months, cents, reason, quietly: true });
    };

    const had = stretch.number - JOINED.findIndex((joined) => place < joined);
    const monthsLeft = (plan.months - (had % plan.months)) % plan.months;
    const wanted = LEAVE_AFTER.get(place) ?? Infinity;
    if (had === wanted && monthsLeft > 0) await record(-monthsLeft, 'Moved away (demo)');
    if (had >= wanted) continue;
    if (monthsLeft === 0) await record(plan.months, 'Paid in cash (demo)');
    paidUp.push(id);
  }
  return paidUp;
}
