import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { portlandDay } from '../club/calendar.js';
import { counted } from '../club/counted.js';
import { Conflict, Invalid } from '../club/errors.js';
import { REPEAT_MS } from '../club/membership.js';
import { Clock } from '../config/clock.js';
import { Outbox } from '../mail/outbox.service.js';
import { lockPerson } from '../people/locks.js';
import { addressedToPerson } from '../people/person-links.service.js';
import type { Person } from '../people/person.entity.js';
import { WaitlistLine } from '../subscribers/waitlist/line.service.js';
import { endPause } from './due/end-pause.js';
import { SkippedMonth } from './due/skipped-month.entity.js';
import { History } from './history/history.service.js';
import type { LedgerRow } from './ledger/ledger-row.entity.js';
import { Ledger } from './ledger/ledger.service.js';
import { MemberMails } from './member-mails.service.js';
import { Membership } from './membership.entity.js';
import { MovedMember } from './moves/moved-member.entity.js';
import { Standings } from './standings.service.js';
import { StripeTasks } from './stripe/stripe-tasks.service.js';
import { MembershipSummaries } from './summaries.service.js';

export interface MonthsByHand extends Partial<Pick<LedgerRow, 'cents' | 'at' | 'source' | 'isTest'>> {
  /** Negative takes back. */
  months: number;
  reason: string;
  /** An operator's own entry, unless these are a gift's months. */
  kind?: 'operator' | 'gift';
  /** The source of the payment in the cashbook that bought them, where that is not their own. */
  paidBy?: string;
  /** When money that a restore lost changed hands. */
  paidAt?: Date;
  /** Sends no mail about it. For a first month, that means no welcome, now or later. */
  quietly?: boolean;
}

/** What can be done to a membership, with or without Stripe. */
@Injectable()
export class Memberships {
  constructor(
    private readonly ledger: Ledger,
    private readonly standings: Standings,
    private readonly summaries: MembershipSummaries,
    private readonly line: WaitlistLine,
    private readonly tasks: StripeTasks,
    private readonly outbox: Outbox,
    private readonly history: History,
    private readonly mails: MemberMails,
    private readonly clock: Clock,
  ) {}

  /** For a person whom the caller has locked. */
  async findOrAdd(transaction: EntityManager, personId: string): Promise<Membership> {
    await transaction.query('INSERT INTO memberships (person_id) VALUES ($1) ON CONFLICT DO NOTHING', [
      personId,
    ]);
    return transaction.findOneByOrFail(Membership, { personId });
  }

  /** Months paid in cash, given or taken back, when their amount is a refund. Gives false when the person is gone. */
  async addMonths(
    transaction: EntityManager,
    personId: string,
    { quietly, paidBy, paidAt, kind = 'operator', ...row }: MonthsByHand,
  ): Promise<boolean> {
    const person = await lockPerson(transaction, personId);
    if (!person) return false;
    row.cents &&= Math.abs(row.cents) * Math.sign(row.months);
    const { id, welcomed, renewalWaits } = await this.findOrAdd(transaction, personId);
    const rows = await this.ledger.rows(transaction, id);
    if (!row.source) refuseRepeat(rows.at(-1), row, row.at ?? this.clock.now());
    refuseOverdraft(await this.ledger.balance(transaction, id), row.months);

    const rejoins = (await this.standings.of(personId, transaction)).standing === 'ended';
    if (rejoins) {
      // A pause does not outlast the membership that it was made in.
      await endPause(transaction, id, row.at ?? this.clock.now());
      if (welcomed)
        await this.history.record(transaction, { membershipId: id, kind: 'rejoined', at: row.at });
    }
    const source = row.source ?? `operator:${randomUUID()}`;
    await this.ledger.add(transaction, { ...row, source, membershipId: id, kind }, { paidBy, paidAt });
    if (renewalWaits) await this.putOffRenewal(transaction, id);
    if (quietly) await transaction.update(Membership, id, { welcomed: true });
    if (row.months > 0) await this.admit(transaction, person, row.at ?? this.clock.now());
    if (quietly || !welcomed) return true;
    const { months, cents } = row;
    await (rejoins
      ? this.mails.send(transaction, person, 'membership-return', { how: 'rejoined' })
      : this.mails.send(transaction, person, 'membership-months', { months, cents: cents ?? undefined }));
    return true;
  }

  /** Makes a locked person a member if they are none yet. The welcome goes once, with their first paid month. */
  async admit(transaction: EntityManager, person: Person, since: Date): Promise<void> {
    const membership = await this.findOrAdd(transaction, person.id);
    if (!membership.since) {
      await transaction.update(Membership, membership.id, { since, firstMonth: portlandDay(since).month });
    }
    if (membership.placeAskedAt ?? membership.placeKeptUntil)
      await transaction.update(Membership, membership.id, { placeAskedAt: null, placeKeptUntil: null });
    await this.line.admit(transaction, person.id);
    await this.outbox.cancelAbout(transaction, person.id, ['membership-invitation', 'membership-reminder']);
    if (membership.welcomed) return;

    const summary = await this.summaries.of(person.id, transaction);
    if (!summary?.monthsLeft) return;
    await transaction.update(Membership, membership.id, { welcomed: true });
    await this.outbox.add(transaction, {
      kind: 'membership-welcome',
      ...addressedToPerson(person),
      props: { name: person.name, summary },
      dueSince: (await this.ledger.rows(transaction, membership.id))[0]?.at,
    });
  }

  /**
   * Has a locked member's subscription renew only once their paid months are used, from now on. Call it again when
   * months are taken back, and the renewal comes back as far as it must. It can be repeated.
   */
  async putOffRenewal(transaction: EntityManager, membershipId: string): Promise<void> {
    await transaction.update(Membership, membershipId, { renewalWaits: true });
    await this.tasks.syncMembership(transaction, membershipId);
  }

  /** The ledger keeps its figures, and loses the person and the operators' words. */
  async erase(transaction: EntityManager, personId: string): Promise<void> {
    const membership = await transaction.findOneBy(Membership, { personId });
    if (!membership) return;
    await this.ledger.erase(transaction, membership.id);
    await transaction.delete(MovedMember, { membershipId: membership.id });
    await transaction.delete(SkippedMonth, { membershipId: membership.id });
    await transaction.update(Membership, membership.id, {
      personId: null,
      erasedAt: this.clock.now(),
      pauseEndsAt: null,
    });
    await this.tasks.syncMembership(transaction, membership.id);
  }
}

function refuseRepeat(last: LedgerRow | undefined, { months, reason }: MonthsByHand, at: Date): void {
  if (last?.months !== months || last.reason !== reason) return;
  if (Math.abs(at.getTime() - last.at.getTime()) > REPEAT_MS) return;
  const text = 'The same entry was made a moment ago, and counts once. To make it twice, change the reason.';
  throw new Conflict('Already recorded', text);
}

function refuseOverdraft(balance: number, months: number): void {
  if (balance + months >= 0) return;
  const text = `They have ${counted(balance, 'month')} left, and no more can be taken back`;
  throw new Invalid({ months: text }, 'Nothing changed');
}
