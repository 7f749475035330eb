import type Stripe from 'stripe';
import type { Account } from './account.js';
import { find, Refusal, type Customer } from './records.js';

export interface Call<Params = object> {
  account: Account;
  origin: string;
  id: string;
  /** As a form carries them: numbers and booleans are text, which each route converts. */
  params: Params;
}

export interface Route {
  /** Like Stripe, the stand-in refuses any other parameter. */
  takes: string[];
  answer(call: Call): object;
}

export const route = <Params = object>(
  takes: (keyof Params & string)[],
  answer: (call: Call<Params>) => object,
): Route => ({ takes, answer: (call) => answer(call as Call<Params>) });

/** Small, so that a few records are enough to need another page. */
const LONGEST_PAGE = 20;

/** Newest first, as all of Stripe's lists of records are. */
export function list<Params extends Stripe.PaginationParams>(
  takes: (keyof Params & string)[],
  all: (call: Call<Params>) => { id?: string }[],
) {
  return route<Params>([...takes, 'limit', 'starting_after'], (call) => {
    const rows = all(call).reverse();
    const from = rows.findIndex(({ id }) => id !== undefined && id === call.params.starting_after) + 1;
    if (call.params.starting_after && from === 0)
      throw new Refusal('No such object', 400, 'resource_missing');
    const to = from + Math.min(call.params.limit ?? 10, LONGEST_PAGE);
    return { object: 'list', data: rows.slice(from, to), has_more: rows.length > to };
  });
}

export const is = (wanted: unknown, actual: unknown) => wanted === undefined || wanted === actual;
export const isSince = (
  range: Stripe.RangeQueryParam | number | undefined,
  { created }: { created: number },
) => typeof range !== 'object' || created >= (range.gte ?? 0);
export const whole = (value: unknown) => Number(value);
export const texts = (metadata: unknown) => ({ ...(metadata as Record<string, string> | undefined) });

export function livingCustomer(account: Account, id: unknown) {
  return find(
    account.customers.filter(({ deleted }) => !deleted),
    id,
  );
}

export const isTrue = (value: unknown) => String(value) === 'true';

/** A list leaves out what is on a test clock, unless it is asked for by its clock or another parent. */
export const isListed = ({ clock }: Customer, byClock: string | undefined, byParent?: string) =>
  byClock ? clock?.id === byClock : !clock || byParent !== undefined;
