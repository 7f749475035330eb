import { portlandDay } from '../../../club/calendar.js';
import { addMonths } from '../../../club/shipment-dates.js';
import { cleanLine, fieldLimits, truncate } from '../../../club/text.js';
import { cleanEmail, isEmailAddress } from '../../../web/forms/fields.js';
import type { MemberRow } from '../../moves/member-row.js';
import type { Meaning, Meanings } from '../prices/price-meanings.service.js';
import type {
  AccountCopy,
  CopiedCustomer,
  CopiedInvoice,
  CopiedPrice,
  CopiedReturn,
  CopiedSubscription,
} from './account-copy.js';
import { monthsOfLine } from './paid-months.js';
import { hasUnbilledTime } from './unbilled-time.js';

/** An invoice's time is Stripe's and the read's is ours, so within this margin an invoice is known by its id. */
const CLOCKS_DIFFER_MS = 600_000;

/** What a row from Stripe carries in `MemberRow.stripe`. */
export interface StripeDetails {
  livemode: boolean;
  coversUntil: string;
  /** As `StripeOpening` keeps them. */
  invoices: Record<string, number>;
  subscriptions: CopiedSubscription[];
  /** Their own, and those that are for no membership, which would otherwise be in nobody's row. */
  prices: (CopiedPrice & Meaning)[];
}

/** Someone who pays or paid for one of the club's plans. With no usable address, `email` is empty. */
export type Subscriber = MemberRow & { stripe: StripeDetails; typedEmail: string };

interface Records {
  customers: Map<string, CopiedCustomer>;
  subscriptions: CopiedSubscription[];
  invoices: CopiedInvoice[];
  returns: CopiedReturn[];
}

/** Oldest first. `addresses` has the present address of each customer whom the club knows. */
export function subscribersIn(
  copy: AccountCopy,
  meanings: Meanings,
  addresses: ReadonlyMap<string, string>,
  firstMonth: string,
): Subscriber[] {
  const people = new Map<string, Records>();
  const byCustomer = new Map<string, Records>();
  for (const customer of copy.customers.toReversed()) {
    const email = addresses.get(customer.id) ?? cleanEmail(customer.email);
    const key = isEmailAddress(email) ? email : customer.id;
    const records = people.get(key) ?? { customers: new Map(), subscriptions: [], invoices: [], returns: [] };
    records.customers.set(customer.id, customer);
    people.set(key, records);
    byCustomer.set(customer.id, records);
  }
  for (const one of copy.subscriptions) byCustomer.get(one.customerId)?.subscriptions.push(one);
  for (const one of copy.invoices) byCustomer.get(one.customerId)?.invoices.push(one);
  for (const one of copy.returns) byCustomer.get(one.customerId)?.returns.push(one);

  return [...people].flatMap(([key, records]) => {
    const row = rowOf(records, meanings, firstMonth, new Date(copy.readAt));
    if (!row) return [];
    const email = isEmailAddress(key) ? key : '';
    // Someone who has left, and whom nobody can reach, is no loss.
    if (!email && row.monthsLeft === 0 && !row.renews) return [];
    const typedEmail = [...records.customers.values()][0]?.email ?? '';
    return { ...row, email, typedEmail, stripe: detailsOf(records, copy, meanings) };
  });
}

function rowOf(
  records: Records,
  meanings: Meanings,
  firstMonth: string,
  readAt: Date,
): Omit<MemberRow, 'email'> | undefined {
  const planOf = ({ priceId }: { priceId: string | null }): string | undefined =>
    meanings.get(priceId ?? '')?.planId ?? undefined;
  const subscriptions = records.subscriptions
    .filter(planOf)
    .sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  const running = subscriptions.filter(({ state }) => state !== 'ended');
  const main = running.at(-1) ?? subscriptions.at(-1);
  if (!main) return undefined;

  const paid = records.invoices
    .flatMap((invoice) => {
      const returned = records.returns.find(({ invoiceId }) => invoiceId === invoice.id);
      if (returned && (returned.isDisputeLost || returned.cents >= invoice.cents)) return [];
      return {
        ...invoice,
        cents: invoice.cents - (returned?.cents ?? 0),
        lines: invoice.lines.filter(planOf),
      };
    })
    .sort((a, b) => a.paidAt.localeCompare(b.paidAt));
  const monthsOf = ({ priceId }: { priceId: string }): number => meanings.get(priceId)?.months ?? 0;
  const monthsLeft = paid
    .flatMap(({ lines }) => lines)
    .reduce((sum, line) => sum + monthsOfLine(line, monthsOf(line), firstMonth), 0);
  // With a proration, an invoice's amount is not what its months cost.
  const last = paid.findLast(({ lines }) => lines.length > 0);
  const period = last?.lines.length === 1 && last.lines[0]?.kind === 'period' ? last.lines[0] : undefined;
  const paused = running.length > 0 && running.every(({ state }) => state === 'paused');
  const billed = records.invoices.flatMap(({ lines }) => lines);
  const name = [...records.customers.values()].findLast((customer) => customer.name)?.name ?? '';

  return {
    name: truncate(cleanLine(name), fieldLimits.name),
    monthsLeft: Math.max(0, monthsLeft),
    ...(monthsLeft > 0 && { paidThrough: addMonths(firstMonth, monthsLeft - 1) }),
    planId: planOf(main),
    since: subscriptions[0]?.startedAt,
    ...(period && { paidCents: last?.cents, paidMonths: monthsOf(period) }),
    paused,
    ...(paused && main.resumesAt && { resumesOn: portlandDay(new Date(main.resumesAt)).date }),
    ...(hasUnbilledTime(main, billed, readAt) && { mayHavePaused: true }),
    customerIds: [...records.customers.keys()].sort(),
    renews: running.some(({ renewsAt }) => renewsAt),
  };
}

function detailsOf(
  { subscriptions, invoices, returns }: Records,
  copy: AccountCopy,
  meanings: Meanings,
): StripeDetails {
  const coversUntil = new Date(Date.parse(copy.readAt) - CLOCKS_DIFFER_MS).toISOString();
  const theirs = [...subscriptions, ...invoices.flatMap(({ lines }) => lines)].map(({ priceId }) => priceId);
  return {
    livemode: copy.livemode,
    coversUntil,
    invoices: Object.fromEntries([
      ...invoices.map(({ id }): [string, number] => [id, 0]),
      ...returns.map(({ invoiceId, cents }): [string, number] => [invoiceId, cents]),
    ]),
    subscriptions,
    prices: copy.prices.flatMap((price) => {
      const meaning = meanings.get(price.id);
      return meaning && (theirs.includes(price.id) || !meaning.planId) ? { ...price, ...meaning } : [];
    }),
  };
}
