import type { Random } from '../random.js';
import { YEAR } from './club.js';
import type { Fault } from './faults.js';

export const OUTAGE = 'Stripe and every worker down on the 15th';
export const RESTORE = 'a backup restored after the shipment';

// A run takes as many from the front of each list as it has months, so the first four hold every kind.
const WHILE_PAYING: (Fault | undefined)[] = [
  'kill a web process',
  'Stripe throttles',
  'crash Postgres',
  undefined,
  'kill a worker',
  'stop and empty Redis',
  'kill a web process',
  'Stripe throttles',
];
const WHILE_SHIPPING: (Fault | typeof OUTAGE)[] = [
  'kill a worker',
  'stop and empty Redis',
  'SMTP throttles',
  OUTAGE,
  'crash Postgres',
  'kill a worker',
  'SMTP takes and drops',
  'SMTP refuses',
];
const SETBACKS = ['stock runs short', 'stock comes late', 'a partner closes'] as const;

export interface MonthPlan {
  /** From 1. */
  number: number;
  /** As YYYY-MM. */
  month: string;
  whilePaying?: Fault;
  whileShipping?: Fault | typeof OUTAGE;
  setback?: (typeof SETBACKS)[number];
  restore?: typeof RESTORE;
  pricesRise: boolean;
}

/** Deals the faults and setbacks out over the months. */
export function planMonths(random: Random, months: number): MonthPlan[] {
  const dealt = <Item>(items: readonly Item[]): (Item | undefined)[] =>
    random.shuffled(Array.from({ length: months }, (_, index) => items[index]));
  const [paying, shipping] = [dealt(WHILE_PAYING), dealt(WHILE_SHIPPING)];
  const [setbacks, restores] = [dealt(SETBACKS), dealt([RESTORE] as const)];
  const plans = paying.map((whilePaying, index) => ({
    number: index + 1,
    month: `${YEAR}-${String(index + 1).padStart(2, '0')}`,
    whilePaying,
    whileShipping: shipping[index],
    setback: setbacks[index],
    restore: restores[index],
    // Early enough for the notice to run out, and for each old price to be charged again.
    pricesRise: index + 1 === Math.ceil(months / 4),
  }));
  return plans.every(canBePlayed) ? plans : planMonths(random, months);
}

/** In January nobody has a letter to unsubscribe from. And an outage changes who is served first, as short stock would show. */
function canBePlayed({ number, whileShipping, setback, restore }: MonthPlan): boolean {
  if (whileShipping !== OUTAGE) return !restore || number > 1;
  return number > 1 && !restore && !setback?.startsWith('stock');
}
