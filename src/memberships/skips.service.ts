import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { SkipChoices } from '../../views/components/membership/skip-choices.js';
import { Conflict, Invalid } from '../club/errors.js';
import { MOST_MONTHS } from '../club/membership.js';
import { addMonths, monthAndYear } from '../club/shipment-dates.js';
import { Clock } from '../config/clock.js';
import { lockPerson } from '../people/locks.js';
import type { Person } from '../people/person.entity.js';
import { addSkips } from './due/add-skips.js';
import { packageMonth } from './due/outlook.js';
import { PackageDates } from './due/package-dates.service.js';
import { SkippedMonth } from './due/skipped-month.entity.js';
import { History } from './history/history.service.js';
import { LedgerRow } from './ledger/ledger-row.entity.js';
import { MemberMails } from './member-mails.service.js';
import { Membership } from './membership.entity.js';
import { Memberships } from './memberships.service.js';
import { Standings } from './standings.service.js';
import { RenewalDates } from './stripe/renewal-dates.service.js';
import { StripeSubscription } from './stripe/stripe-subscription.entity.js';

/** How many of their coming packages a member is offered to skip. */
const OFFERED = 12;

/** Skipping a month, and taking that back. A run locks the same person, so one of the two comes wholly first. */
@Injectable()
export class Skips {
  constructor(
    private readonly database: DataSource,
    private readonly memberships: Memberships,
    private readonly standings: Standings,
    private readonly packageDates: PackageDates,
    private readonly renewalDates: RenewalDates,
    private readonly history: History,
    private readonly mails: MemberMails,
    private readonly clock: Clock,
  ) {}

  /** Gives false for someone who is no member now, or is skipping that month already. */
  async skip(transaction: EntityManager, personId: string, month: string): Promise<boolean> {
    const thisMonth = this.clock.today().month;
    if (month > addMonths(thisMonth, MOST_MONTHS)) throw new Invalid({ month: 'That month is too far off' });
    const member = await lockMember(transaction, personId);
    if (!member || (await this.standings.of(personId, transaction)).standing === 'ended') return false;
    const { membershipId } = member;
    if (month < thisMonth) throw new Conflict('Too late to skip', `${monthAndYear(month)} is over.`);
    if (await transaction.existsBy(LedgerRow, { membershipId, packageMonth: month }))
      throw new Conflict('Too late to skip', `The package for ${monthAndYear(month)} has left.`);
    if ((await addSkips(transaction, [{ membershipId, month }])) === 0) return false;
    await this.follow(transaction, member, month, 'skipped');
    return true;
  }

  /** Gives false when they are not skipping that month. */
  async takeBack(transaction: EntityManager, personId: string, month: string): Promise<boolean> {
    const member = await lockMember(transaction, personId);
    if (!member) return false;
    const key = { membershipId: member.membershipId, month };
    const skip = await transaction.findOne(SkippedMonth, { where: key, lock: { mode: 'pessimistic_write' } });
    if (!skip) return false;
    if (skip.isFinal || month < this.clock.today().month) {
      const text = `The packages for ${monthAndYear(month)} have left. No paid month was used.`;
      throw new Conflict('Too late to take it back', text);
    }
    await transaction.delete(SkippedMonth, key);
    await this.follow(transaction, member, month, 'unskipped');
    return true;
  }

  /** What the member's page and the desk offer. */
  async choices(personId: string): Promise<SkipChoices> {
    const { manager } = this.database;
    const membership = await manager.findOneBy(Membership, { personId });
    const { standing, subscriptionId } = await this.standings.of(personId);
    if (!membership?.since || standing === 'ended') return { open: [], skipped: [] };
    const subscription = subscriptionId
      ? await manager.findOneBy(StripeSubscription, { id: subscriptionId })
      : null;

    const skipped: SkipChoices['skipped'] = [];
    for (const { month, isFinal } of await this.packageDates.skips(manager, membership)) {
      if (isFinal) continue;
      const renewal =
        subscription?.putOffFrom &&
        (await this.renewalDates.planned(manager, membership, subscription, month));
      skipped.push({ month, renewsAtOnce: Boolean(renewal && renewal <= this.clock.now()) });
    }

    if (membership.pausedAt && !membership.pauseEndsAt) return { open: [], skipped };
    const outlook = await this.packageDates.outlook(manager, membership);
    const length = subscription?.renewsAt ? OFFERED : Math.min(outlook.monthsLeft, OFFERED);
    return { open: Array.from({ length }, (_, index) => packageMonth(outlook, index)), skipped };
  }

  private async follow(
    transaction: EntityManager,
    { person, membershipId }: LockedMember,
    month: string,
    kind: 'skipped' | 'unskipped',
  ): Promise<void> {
    await this.memberships.putOffRenewal(transaction, membershipId);
    await this.history.record(transaction, { membershipId, kind, about: month });
    await this.mails.send(transaction, person, 'membership-skip', { month, skipped: kind === 'skipped' });
  }
}

interface LockedMember {
  person: Person;
  membershipId: string;
}

/** Null for someone who never was a member. */
async function lockMember(transaction: EntityManager, personId: string): Promise<LockedMember | null> {
  const person = await lockPerson(transaction, personId);
  const membership = await transaction.findOneBy(Membership, { personId });
  return person && membership?.since ? { person, membershipId: membership.id } : null;
}
