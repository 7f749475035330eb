import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { HistoryLine } from '../../../views/components/membership/history.js';
import { ledgerKinds, membershipEventKinds } from '../../club/membership.js';
import { money } from '../../club/money.js';
import { monthAndYear } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { dayInWords } from '../dates.js';
import { OLD_PACKAGES, type LedgerRow } from '../ledger/ledger-row.entity.js';
import { Ledger } from '../ledger/ledger.service.js';
import { Membership } from '../membership.entity.js';
import { MembershipEvent } from './membership-event.entity.js';

type NewEvent = Pick<MembershipEvent, 'membershipId' | 'kind'> & Partial<MembershipEvent>;

/** A member's history: the ledger's rows, and between them the events that moved no month. */
@Injectable()
export class History {
  constructor(
    private readonly database: DataSource,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
  ) {}

  /** The caller holds the person's lock. */
  async record(transaction: EntityManager, event: NewEvent): Promise<void> {
    await transaction.insert(MembershipEvent, { ...event, at: event.at ?? this.clock.now() });
  }

  /** In the order in which the club learned of them. */
  events(manager: EntityManager, membershipId: string): Promise<MembershipEvent[]> {
    return manager.find(MembershipEvent, { where: { membershipId }, order: { id: 'ASC' } });
  }

  /** How much of a payment is on record as refunded in parts. */
  async refundedInParts(manager: EntityManager, { membershipId, source }: LedgerRow): Promise<number> {
    return centsAbout(await this.events(manager, membershipId), source);
  }

  /** Newest first, with the balance after each line. */
  async of(personId: string): Promise<HistoryLine[]> {
    const { manager } = this.database;
    const membership = await manager.findOneBy(Membership, { personId });
    if (!membership) return [];
    const events = await this.events(manager, membership.id);
    const lines: HistoryLine[] = [];
    const untold = [...events];
    let balance = 0;
    // The ledger keeps its own order, since a payment may be entered long after it was made.
    for (const row of await this.ledger.rows(manager, membership.id)) {
      const firstLater = untold.findIndex(({ at }) => at > row.at);
      const earlier = untold.splice(0, firstLater < 0 ? untold.length : firstLater);
      lines.push(...earlier.map((event) => eventLine(event, balance)));
      balance += row.months;
      lines.push(ledgerLine(row, balance, row.reverses ? centsAbout(events, row.reverses) : 0));
    }
    return [...lines, ...untold.map((event) => eventLine(event, balance))].reverse();
  }
}

const centsAbout = (events: MembershipEvent[], source: string): number =>
  events.reduce((sum, { about, cents }) => sum + (about === source ? (cents ?? 0) : 0), 0);

export function eventInWords({ kind, about }: Pick<MembershipEvent, 'kind' | 'about'>): string {
  const words = membershipEventKinds[kind];
  return about && (kind === 'skipped' || kind === 'unskipped') ? `${words} ${monthAndYear(about)}` : words;
}

const eventLine = ({ id, kind, about, cents, at }: MembershipEvent, balance: number): HistoryLine => ({
  id: `event-${id}`,
  day: dayInWords(at),
  what: eventInWords({ kind, about }),
  amount: cents === null ? undefined : money(Math.abs(cents)),
  balance,
});

/** A refund's line shows only what went back then, where parts of the payment had gone back before. */
function ledgerLine(row: LedgerRow, balance: number, refundedBefore: number): HistoryLine {
  const { id, kind, months, cents, reason, isTest, at } = row;
  const paidBack = kind === 'operator' && months < 0 ? ' paid back' : '';
  return {
    id,
    day: dayInWords(at),
    what: ledgerRowInWords(row) + (isTest && kind !== 'lapse' ? ' (test mode)' : ''),
    amount: cents === null ? undefined : money(Math.abs(cents) - refundedBefore) + paidBack,
    reason,
    months,
    balance,
  };
}

export function ledgerRowInWords({ kind, source, months, cents }: LedgerRow): string {
  if (source.startsWith(OLD_PACKAGES) && months < 0) return 'Sent by our earlier system';
  if (kind === 'opening' && months < 0) return 'Earlier months corrected';
  if (kind !== 'operator') return ledgerKinds[kind];
  if (months < 0) return 'Taken back by the club';
  return cents ? 'Paid to the club' : ledgerKinds.operator;
}
