import { Injectable } from '@nestjs/common';
import { DataSource, LessThan, LessThanOrEqual, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { Activity } from '../activity/activity.service.js';
import { portlandInstant } from '../club/calendar.js';
import { Invalid } from '../club/errors.js';
import { MOST_MONTHS, PAUSE_NOTICE_DAYS } from '../club/membership.js';
import { Clock } from '../config/clock.js';
import { Hold } from '../database/restores/hold.service.js';
import { nextDaily, schedules as timings } from '../jobs/schedules.js';
import { Schedules } from '../jobs/schedules.service.js';
import { Outbox } from '../mail/outbox.service.js';
import { lockPerson } from '../people/locks.js';
import { addressedToPerson } from '../people/person-links.service.js';
import type { Person } from '../people/person.entity.js';
import { dayInWords, daysAfter, monthsAfter } from './dates.js';
import { endPause } from './due/end-pause.js';
import { MemberMails } from './member-mails.service.js';
import { Membership } from './membership.entity.js';
import { Standings } from './standings.service.js';
import { StripeCustomer } from './stripe/stripe-customer.entity.js';
import { StripeTasks } from './stripe/stripe-tasks.service.js';

/**
 * Packages stop or start at once, and a worker tells Stripe. `until` is the day on which they are back, as YYYY-MM-DD,
 * or empty for a pause with no end. Each verb gives false when there was nothing to change.
 */
@Injectable()
export class Pauses {
  constructor(
    private readonly database: DataSource,
    private readonly standings: Standings,
    private readonly tasks: StripeTasks,
    private readonly outbox: Outbox,
    private readonly mails: MemberMails,
    private readonly activity: Activity,
    private readonly hold: Hold,
    private readonly clock: Clock,
    schedules: Schedules,
  ) {
    schedules.handle('pause-ends', () => this.endThoseDue());
    schedules.handle('pause-notices', () => this.tellThoseEnding());
  }

  async pause(transaction: EntityManager, personId: string, until: string): Promise<boolean> {
    const pauseEndsAt = this.endOf(until);
    const person = await lockPerson(transaction, personId);
    const { standing } = await this.standings.of(personId, transaction);
    if (!person || (standing !== 'member' && standing !== 'failing')) return false;
    const { id } = await transaction.findOneByOrFail(Membership, { personId });
    await transaction.update(Membership, id, { pausedAt: this.clock.now(), pauseEndsAt });
    await this.tellStripe(transaction, id);
    await this.confirm(transaction, person, true, pauseEndsAt);
    return true;
  }

  /** Gives a pause an end, another one or none. */
  async setEnd(transaction: EntityManager, personId: string, until: string): Promise<boolean> {
    const pauseEndsAt = this.endOf(until);
    const person = await lockPerson(transaction, personId);
    if (!person || (await this.standings.of(personId, transaction)).standing !== 'paused') return false;
    const membership = await transaction.findOneByOrFail(Membership, { personId });
    if (membership.pauseEndsAt?.getTime() === pauseEndsAt?.getTime()) return false;
    await transaction.update(Membership, membership.id, { pauseEndsAt, pauseEndTold: false });
    await this.confirm(transaction, person, true, pauseEndsAt);
    return true;
  }

  async resume(transaction: EntityManager, personId: string): Promise<boolean> {
    const person = await lockPerson(transaction, personId);
    if (!person || (await this.standings.of(personId, transaction)).standing !== 'paused') return false;
    const { id } = await transaction.findOneByOrFail(Membership, { personId });
    await this.end(transaction, id);
    await this.confirm(transaction, person, false, null);
    return true;
  }

  /** After a restore, for the pauses that ran out before `instant`, whose members were welcomed back then. */
  async endUnmailed(transaction: EntityManager, instant: Date): Promise<void> {
    const ranOut = { pauseEndsAt: LessThan(instant) };
    for (const { id, personId } of await transaction.findBy(Membership, ranOut)) {
      if (!personId || !(await lockPerson(transaction, personId))) continue;
      if (!(await transaction.existsBy(Membership, { ...ranOut, id }))) continue;
      if ((await this.standings.of(personId, transaction)).standing !== 'paused') continue;
      await this.end(transaction, id);
      await this.activity.record(transaction, { kind: 'club' }, { key: 'membership.resumed', personId });
    }
  }

  private endThoseDue(): Promise<void> {
    const due = { pauseEndsAt: LessThanOrEqual(this.clock.now()) };
    return this.forEachMember(due, async (transaction, { id }, person) => {
      // A restore may have undone a change of date.
      if (await this.hold.isOn(transaction)) return;
      if (await this.resume(transaction, person.id)) {
        const line = { key: 'membership.resumed', personId: person.id } as const;
        await this.activity.record(transaction, { kind: 'club' }, line);
      }
      // Their membership has ended meanwhile, so there is nothing to welcome them back to.
      else await this.end(transaction, id);
    });
  }

  private tellThoseEnding(): Promise<void> {
    const soon = LessThanOrEqual(daysAfter(this.clock.now(), PAUSE_NOTICE_DAYS));
    return this.forEachMember(
      { pauseEndsAt: soon, pauseEndTold: false },
      async (transaction, { id, pauseEndsAt }, person) => {
        if (!pauseEndsAt) return;
        const dueSince = nextDaily(timings['pause-notices'], daysAfter(pauseEndsAt, -PAUSE_NOTICE_DAYS));
        // A restore may have undone a change of date. A notice that fell due before the hold waits in the outbox.
        const restore = await this.hold.current(transaction);
        if (restore && dueSince >= restore.lostUntil) return;
        await transaction.update(Membership, id, { pauseEndTold: true });
        if (pauseEndsAt <= this.clock.now()) return;
        await this.mails.send(transaction, person, 'membership-pause-ending', {}, dueSince);
      },
    );
  }

  /** Each in a transaction of their own, if they still match once locked. */
  private async forEachMember(
    where: FindOptionsWhere<Membership>,
    work: (transaction: EntityManager, membership: Membership, person: Person) => Promise<void>,
  ): Promise<void> {
    for (const { personId } of await this.database.manager.findBy(Membership, where)) {
      if (!personId) continue;
      await this.database.transaction(async (transaction) => {
        const person = await lockPerson(transaction, personId);
        const membership = await transaction.findOneBy(Membership, { ...where, personId });
        if (person && membership) await work(transaction, membership, person);
      });
    }
  }

  private endOf(until: string): Date | null {
    if (!until) return null;
    const [end, now] = [portlandInstant(until), this.clock.now()];
    if (end <= now) throw new Invalid({ until: 'Choose a day after today' });
    if (end > monthsAfter(now, MOST_MONTHS)) throw new Invalid({ until: 'That day is too far off' });
    return end;
  }

  private async end(transaction: EntityManager, membershipId: string): Promise<void> {
    await endPause(transaction, membershipId, this.clock.now());
    await this.tellStripe(transaction, membershipId);
  }

  private async tellStripe(transaction: EntityManager, membershipId: string): Promise<void> {
    // Any customer may have a Checkout page open, or a subscription of which no event has told yet.
    const pauseUnsent = await transaction.existsBy(StripeCustomer, { membershipId });
    await transaction.update(Membership, membershipId, { pauseUnsent });
    await this.tasks.syncMembership(transaction, membershipId);
  }

  private async confirm(
    transaction: EntityManager,
    person: Person,
    paused: boolean,
    endsAt: Date | null,
  ): Promise<void> {
    await this.outbox.cancelAbout(transaction, person.id, ['membership-pause', 'membership-pause-ending']);
    await this.outbox.add(transaction, {
      kind: 'membership-pause',
      ...addressedToPerson(person),
      props: { name: person.name, paused, until: endsAt ? dayInWords(endsAt) : undefined },
    });
  }
}
