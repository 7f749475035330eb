import { Injectable } from '@nestjs/common';
import { IsNull, Not, type EntityManager } from 'typeorm';
import { counted } from '../club/counted.js';
import { Conflict } from '../club/errors.js';
import { leavingAnswers, leavingReasons } from '../club/leaving.js';
import { standingNames, type Standing } from '../club/membership.js';
import {
  PersonSteps,
  type PersonEvent,
  type PersonRole,
  type PersonStep,
} from '../people/person-steps.service.js';
import type { Person } from '../people/person.entity.js';
import { WaitlistLine } from '../subscribers/waitlist/line.service.js';
import { Payment } from './cashbook/payment.entity.js';
import { SkippedMonth } from './due/skipped-month.entity.js';
import { eventInWords, History, ledgerRowInWords } from './history/history.service.js';
import { LedgerRow } from './ledger/ledger-row.entity.js';
import { Ledger } from './ledger/ledger.service.js';
import { MemberMails } from './member-mails.service.js';
import { Membership } from './membership.entity.js';
import { TOLD_OF_MOVE } from './moves/move-letters.service.js';
import { Memberships } from './memberships.service.js';
import { eraseComments, reasonsOf } from './reasons/reasons.js';
import { MovedMember } from './moves/moved-member.entity.js';
import { Standings } from './standings.service.js';
import { StripeOpening } from './stripe/moves/stripe-opening.entity.js';
import { StripeCustomer } from './stripe/stripe-customer.entity.js';
import { StripeErasure } from './stripe/stripe-erasure.service.js';
import { StripeTasks } from './stripe/stripe-tasks.service.js';
import { MembershipSummaries } from './summaries.service.js';

@Injectable()
export class MembershipsStep implements PersonStep {
  readonly tables = ['memberships'];
  readonly neededPeople = [
    `SELECT person_id FROM memberships WHERE since IS NOT NULL OR invited_at IS NOT NULL
       OR EXISTS (SELECT FROM stripe_customers WHERE membership_id = memberships.id)`,
    TOLD_OF_MOVE,
  ];

  constructor(
    private readonly memberships: Memberships,
    private readonly summaries: MembershipSummaries,
    private readonly standings: Standings,
    private readonly ledger: Ledger,
    private readonly line: WaitlistLine,
    private readonly stripeErasure: StripeErasure,
    private readonly tasks: StripeTasks,
    private readonly history: History,
    private readonly mails: MemberMails,
    steps: PersonSteps,
  ) {
    steps.register(this);
  }

  async roles(manager: EntityManager, ids: string[]): Promise<PersonRole[]> {
    return [...(await this.standings.ofAll(ids, manager))].flatMap(([personId, { standing }]) =>
      standing && standing !== 'waiting' ? [{ personId, role: roleOf(standing) }] : [],
    );
  }

  async holdings(manager: EntityManager, { id }: Person): Promise<string[]> {
    const summary = await this.summaries.of(id, manager);
    if (!summary) return [];
    const { monthsLeft, isSubscribed } = summary;
    return [
      monthsLeft > 0
        ? `The membership: ${counted(monthsLeft, 'paid month')} would be lost`
        : 'The membership',
      ...(isSubscribed ? ['The subscription, which ends at once with no refund'] : []),
    ];
  }

  async timeline(manager: EntityManager, { id }: Person): Promise<PersonEvent[]> {
    const membership = await manager.findOneBy(Membership, { personId: id });
    const events = {
      'Invited to become a member': membership?.invitedAt,
      'Reminded of the invitation': membership?.remindedAt,
      'Became a member': membership?.since,
      'Paused their membership': membership?.pausedAt,
    };
    const later = membership ? await this.history.events(manager, membership.id) : [];
    return [
      ...Object.entries(events).flatMap(([what, at]) => (at ? [{ at, what }] : [])),
      ...(await reasonsOf(manager, id))
        .filter(({ reason }) => reason in leavingAnswers)
        .map(({ at, reason, comment }) => ({
          at,
          what: `Said why they canceled: “${leavingReasons[reason]}”`,
          detail: comment,
        })),
      ...later.map((event) => ({ at: event.at, what: eventInWords(event) })),
    ];
  }

  async export(manager: EntityManager, { id }: Person): Promise<object> {
    const membership = await manager.findOneBy(Membership, { personId: id });
    if (!membership) return { membership: null };
    const { invitedAt, remindedAt, pausedAt, pauseEndsAt } = membership;
    const rows = await this.ledger.rows(manager, membership.id);
    const events = await this.history.events(manager, membership.id);
    const skips = await manager.findBy(SkippedMonth, { membershipId: membership.id });
    const customers = await manager.findBy(StripeCustomer, { membershipId: membership.id });
    return {
      membership: {
        ...(await this.summaries.of(id, manager)),
        invitedAt,
        remindedAt,
        pausedAt,
        cancellations: (await reasonsOf(manager, id)).map((said) => ({
          ...said,
          reason: leavingReasons[said.reason],
        })),
        pauseEndsAt,
        skippedMonths: skips.map(({ month }) => month).sort(),
        movedIn: await manager.find(MovedMember, {
          select: { version: true, planId: true, paidCents: true, paidMonths: true, customerIds: true },
          where: { membershipId: membership.id },
        }),
        stripeCustomers: customers.map((customer) => customer.id),
        ledger: rows.map((row) => ({
          what: ledgerRowInWords(row),
          months: row.months,
          cents: row.cents,
          at: row.at,
        })),
        events: events.map((event) => ({ what: eventInWords(event), cents: event.cents, at: event.at })),
      },
    };
  }

  async beforeErasure(person: Person): Promise<void> {
    await this.stripeErasure.prepare(person);
  }

  async erase(transaction: EntityManager, { id }: Person): Promise<void> {
    await this.stripeErasure.listUncanceled(transaction, id);
    await eraseComments(transaction, id);
    await this.memberships.erase(transaction, id);
  }

  async move(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    const wasMember = await transaction.existsBy(Membership, { personId: from.id, since: Not(IsNull()) });
    if (from.id !== to.id) await this.merge(transaction, from, to);
    const membership = await transaction.findOneBy(Membership, { personId: to.id });
    if (!membership) return;
    if (membership.since) await this.line.admit(transaction, to.id);
    await transaction.update(StripeOpening, { membershipId: membership.id }, { keepsAddress: false });
    await this.tasks.syncMembership(transaction, membership.id);
    if (!wasMember) return;
    // Every link that they had went to the old mailbox, and has just stopped working.
    const hasCards = await transaction.existsBy(LedgerRow, { membershipId: membership.id, kind: 'package' });
    await this.mails.send(transaction, to, 'membership-address', { hasCards });
  }

  /** A row that holds only an invitation or an abandoned checkout gives way to the other. */
  private async merge(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    const moving = await transaction.findOneBy(Membership, { personId: from.id });
    if (!moving) return;
    const present = await transaction.findOneBy(Membership, { personId: to.id });
    const [kept, spare] =
      present && (await hasBegun(transaction, present)) ? [present, moving] : [moving, present];
    if (spare) {
      if (await hasBegun(transaction, spare)) {
        throw new Conflict(
          'That address has a membership too',
          'Two memberships cannot become one. Please choose another address.',
        );
      }
      await transaction.update(StripeCustomer, { membershipId: spare.id }, { membershipId: kept.id });
      await transaction.update(Payment, { membershipId: spare.id }, { membershipId: kept.id });
      await transaction.delete(Membership, spare.id);
    }
    await transaction.update(Membership, kept.id, {
      personId: to.id,
      invitedAt: kept.invitedAt ?? spare?.invitedAt ?? null,
      remindedAt: kept.remindedAt ?? spare?.remindedAt ?? null,
      checkoutId: kept.checkoutId ?? spare?.checkoutId ?? null,
    });
  }
}

const roleOf = (standing: Standing): string =>
  standing === 'invited' || standing === 'member'
    ? standingNames[standing]
    : `Member (${standingNames[standing].toLowerCase()})`;

const hasBegun = async (manager: EntityManager, { id, since }: Membership): Promise<boolean> =>
  since !== null || manager.existsBy(LedgerRow, { membershipId: id });
