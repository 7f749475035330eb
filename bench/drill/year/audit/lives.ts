import { startOf } from './calendar.js';
import type { Deed, Evidence, Mail, Page, Payment, Refund, Spell, Subscription } from './evidence.js';
import { packagesOf, type Package } from './packages.js';

/** The evidence about one person, oldest first. */
export interface Life {
  name: string;
  deeds: Deed[];
  mails: Mail[];
  pages: Page[];
  packages: Package[];
  /** For their own subscriptions, since the move. */
  payments: (Payment & { refund?: Refund })[];
  subscriptions: Subscription[];
  lostEvents: Date[];
  /** While the club knew that their mail bounced. */
  bounces: Spell[];
}

export function byOwner<Row extends { owner: string }>(rows: Row[]): (owner: string) => Row[] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const group = groups.get(row.owner) ?? [];
    group.push(row);
    groups.set(row.owner, group);
  }
  return (owner) => groups.get(owner) ?? [];
}

export function livesOf(evidence: Evidence): Life[] {
  const { diary } = evidence;
  const refunds = new Map(evidence.refunds.map((refund) => [refund.paymentId, refund]));
  const of = {
    deeds: byOwner(diary.deeds),
    mails: byOwner(evidence.mails),
    pages: byOwner(diary.pages),
    packages: byOwner(packagesOf(evidence)),
    payments: byOwner(evidence.payments.filter(({ giftId, isBeforeMove }) => !giftId && !isBeforeMove)),
    subscriptions: byOwner(evidence.subscriptions),
    lostEvents: byOwner(diary.lostEvents),
    bounces: byOwner(diary.deadAddresses.filter(({ cause }) => cause === 'bounced')),
  };
  return evidence.people.map(({ name }) => ({
    name,
    deeds: of.deeds(name),
    mails: of.mails(name),
    pages: of.pages(name),
    packages: of.packages(name),
    payments: of.payments(name).map((payment) => ({ ...payment, refund: refunds.get(payment.id) })),
    subscriptions: of.subscriptions(name),
    lostEvents: of.lostEvents(name).map(({ date }) => date),
    bounces: of.bounces(name),
  }));
}

export const billsOf = ({ subscriptions }: Life): Subscription['bills'] =>
  subscriptions.flatMap(({ bills }) => bills);

export const hasDone = ({ deeds }: Life, kinds: Deed['kind'][], before: Date): boolean =>
  deeds.some(({ kind, date }) => kinds.includes(kind) && date < before);

/** A pause with a date ends as that day begins. */
export function isPaused({ deeds }: Life, at: Date): boolean {
  const last = deeds.findLast(({ kind, date }) => date < at && (kind === 'paused' || kind === 'resumed'));
  return last?.kind === 'paused' && !(last.until && startOf(last.until) <= at);
}
