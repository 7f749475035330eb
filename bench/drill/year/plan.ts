import type { Random } from '../random.js';
import { YEAR } from './club.js';
import type { Fault } from './faults.js';

export const WORKERS_DOWN = 'every worker down on the 15th';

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
const WHILE_SHIPPING: (Fault | typeof WORKERS_DOWN)[] = [
  'kill a worker',
  'stop and empty Redis',
  'SMTP throttles',
  WORKERS_DOWN,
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
  whileShipping?: Fault | typeof WORKERS_DOWN;
  setback?: (typeof SETBACKS)[number];
}

/** Deals the faults and setbacks out over the months. */
export function planMonths(random: Random, months: number): MonthPlan[] {
  const dealt = <Item>(items: readonly Item[]): (Item | undefined)[] =>
    random.shuffled(Array.from({ length: months }, (_, index) => items[index]));
  const [paying, shipping, setbacks] = [dealt(WHILE_PAYING), dealt(WHILE_SHIPPING), dealt(SETBACKS)];
  // People unsubscribe while the workers are down, and in January nobody has a letter to do it from.
  if (shipping[0] === WORKERS_DOWN) shipping.reverse();
  return paying.map((whilePaying, index) => ({
    number: index + 1,
    month: `${YEAR}-${String(index + 1).padStart(2, '0')}`,
    whilePaying,
    whileShipping: shipping[index],
    setback: setbacks[index],
  }));
}
