import { portlandDay } from '../../../../src/club/calendar.js';
import { paymentsOf } from '../../../../test/support/stripe/audit.js';
import type { Violations } from '../../verdict.js';
import { together, type Club } from '../club.js';
import type { Shipment } from '../diary.js';
import { ownerOf, type Diner } from '../diner.js';
import type { Package } from './packages.js';

type Entry = { owner: string; date: Date } & (
  | { kind: 'payment'; invoiceId: string; months: number }
  | { kind: 'refund'; invoiceId: string }
  | { kind: 'package' }
);

/** One person's months, worked out from Stripe's books and the mail alone. */
interface Balance {
  /** For each unused month, the invoice that paid for it, oldest first. */
  unused: string[];
  refunded: number;
  unpaidPackages: number;
}

function balanceOf(entries: Entry[]): Balance {
  const balance: Balance = { unused: [], refunded: 0, unpaidPackages: 0 };
  for (const entry of entries) {
    if (entry.kind === 'payment') balance.unused.push(...Array<string>(entry.months).fill(entry.invoiceId));
    else if (entry.kind === 'refund') {
      const kept = balance.unused.filter((invoiceId) => invoiceId !== entry.invoiceId);
      balance.refunded += balance.unused.length - kept.length;
      balance.unused = kept;
    } else if (!balance.unused.shift()) balance.unpaidPackages++;
  }
  return balance;
}

function entriesOf({ stripe }: Club, packages: Package[]): Entry[] {
  const entries: Entry[] = [
    ...paymentsOf(stripe.test).map(({ customer, paidAt, invoiceId, months }) => ({
      kind: 'payment' as const,
      owner: ownerOf(customer.email),
      date: paidAt,
      invoiceId,
      months,
    })),
    ...stripe.test.refunds.flatMap(({ charge: { invoice }, created }) =>
      invoice
        ? {
            kind: 'refund' as const,
            owner: ownerOf(invoice.subscription.customer.email),
            date: new Date(created * 1000),
            invoiceId: invoice.id,
          }
        : [],
    ),
    ...packages.map(({ owner, first }) => ({ kind: 'package' as const, owner, date: first.date })),
  ];
  return entries.sort((one, other) => one.date.getTime() - other.date.getTime());
}

/** What the club says that it still owes someone, on their page at the desk. */
async function monthsAtDesk({ desk }: Club, { deskPath }: Diner): Promise<number> {
  const { membership } = await desk.props<{ membership: { summary: { monthsLeft: number } | null } }>(
    deskPath,
  );
  return membership.summary?.monthsLeft ?? 0;
}

/** Each paid month became a package on time, was refunded, went with an erasure, or is still owed. */
export async function auditPaidMonths(
  club: Club,
  packages: Package[],
): Promise<{ figures: Record<string, number>; violations: Violations }> {
  const { diners, diary, partners } = club;
  const entries = entriesOf(club, packages);
  const byOwner = new Map(diners.map(({ name }): [string, Entry[]] => [name, []]));
  for (const entry of entries) byOwner.get(entry.owner)?.push(entry);
  const balanceAt = (owner: string, until = club.clock.now()): Balance =>
    balanceOf((byOwner.get(owner) ?? []).filter(({ date }) => date < until));
  const total = (people: Diner[], count: (balance: Balance) => number): number =>
    people.reduce((sum, { name }) => sum + count(balanceAt(name)), 0);

  const known = diners.filter(({ deskPath, isErased }) => deskPath && !isErased);
  const misstated: string[] = [];
  await together(known, async (diner) => {
    const [owed, shown] = [balanceAt(diner.name).unused.length, await monthsAtDesk(club, diner)];
    if (owed !== shown) misstated.push(`${diner.name} is owed ${owed}, and the desk says ${shown}`);
  });

  /** From when a month's package was theirs: its hour, or a renewal after it. Nobody here joins after the hour. */
  function dueSince(name: string, { barred, leaves, tidied }: Shipment): Date | undefined {
    if (barred.has(name)) return undefined;
    if (balanceAt(name, leaves).unused.length > 0) return leaves;
    return byOwner.get(name)?.find(({ kind, date }) => kind === 'payment' && date >= leaves && date < tidied)
      ?.date;
  }

  /** A package leaves with its shipment, or on the day when what held it up was gone. */
  function isOnTime({ owner, shipment, first: { date } }: Package): boolean {
    const since = dueSince(owner, shipment);
    if (!since || date < since) return false;
    const { day, tidied, isRestocked, mended } = shipment;
    const couldWait = isRestocked || since > shipment.leaves;
    return [day, mended.get(owner), couldWait && portlandDay(tidied).date].includes(portlandDay(date).date);
  }

  const passedOver = diary.shipments.flatMap((shipment) => {
    const { unreachable, mended } = shipment;
    const served = new Set(packages.filter((one) => one.shipment === shipment).map(({ owner }) => owner));
    const ranOut = shipment.partners.some((name) => partners.all.get(name)?.codes.length === served.size);
    return diners
      .filter(({ name }) => !served.has(name) && dueSince(name, shipment))
      .filter(({ name }) => !unreachable.has(name) || mended.has(name))
      .map(({ name }) => ({ who: `${name} in ${shipment.monthName}`, ranOut }));
  });

  return {
    figures: {
      'months paid': entries.reduce((sum, entry) => sum + (entry.kind === 'payment' ? entry.months : 0), 0),
      packages: packages.length,
      'months still owed': total(known, ({ unused }) => unused.length),
      'months refunded': total(diners, ({ refunded }) => refunded),
      'months erased': total(
        diners.filter(({ isErased }) => isErased),
        ({ unused }) => unused.length,
      ),
      'put off for lack of stock': passedOver.filter(({ ranOut }) => ranOut).length,
    },
    violations: {
      'A package with no paid month': diners
        .filter(({ name }) => balanceAt(name).unpaidPackages > 0)
        .map(({ name }) => name),
      'A package that was not due, or did not leave on its day': packages
        .filter((one) => !isOnTime(one))
        .map(({ owner, shipment }) => `${owner} in ${shipment.monthName}`),
      'Paid months that are neither sent nor owed, or owed and not paid': misstated,
      'No package, with a paid month and cards in stock': passedOver
        .filter(({ ranOut }) => !ranOut)
        .map(({ who }) => who),
    },
  };
}
