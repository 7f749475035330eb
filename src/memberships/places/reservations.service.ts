import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Activity } from '../../activity/activity.service.js';
import { RESERVATION_DAYS, RESERVATION_REMINDER_DAYS } from '../../club/membership.js';
import { Clock } from '../../config/clock.js';
import { doNotMailReason } from '../../mail/do-not-mail/do-not-mail.service.js';
import { LateProps } from '../../mail/late-props.service.js';
import { MailEvents } from '../../mail/mail-events.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { PersonMail } from '../../mail/person-mail.service.js';
import { lockPerson } from '../../people/locks.js';
import { addressedToPerson } from '../../people/person-links.service.js';
import { OPEN_ENDED, RESERVATIONS, WaitlistLine } from '../../subscribers/waitlist/line.service.js';
import { daysAfter, deadlineInWords } from '../dates.js';
import { Invitations } from '../invitations.service.js';
import { Membership } from '../membership.entity.js';
import { Checkout } from '../stripe/checkout.service.js';
import { OpenPages } from './open-pages.service.js';

/** The week for which one of the club's own invitations keeps a place: its reminder, and its end. */
@Injectable()
export class Reservations {
  constructor(
    private readonly database: DataSource,
    private readonly line: WaitlistLine,
    private readonly invitations: Invitations,
    private readonly checkout: Checkout,
    private readonly outbox: Outbox,
    private readonly mail: PersonMail,
    private readonly activity: Activity,
    private readonly clock: Clock,
    private readonly openPages: OpenPages,
    lateProps: LateProps,
    events: MailEvents,
  ) {
    // The week counts from when the invitation leaves, so that late mail costs nobody their turn.
    lateProps.register('membership-invitation', async ({ props, personId }) => ({
      ...props,
      until: personId && (await this.until(personId)) ? deadlineInWords(this.weekFromNow()) : undefined,
    }));
    events.on(['sent'], ['membership-invitation'], async (transaction, mails) => {
      for (const { personId } of mails)
        if (personId && (await this.until(personId, transaction)))
          await this.line.reserve(transaction, personId, this.weekFromNow());
    });
    lateProps.register('membership-reminder', async ({ props, personId }) => ({
      ...props,
      until: personId ? await this.deadlineOf(personId) : undefined,
    }));
    lateProps.register('membership-place-passed', async ({ props, personId }) =>
      personId && (await this.line.statusOf(this.database.manager, personId)) === 'lapsed'
        ? props
        : undefined,
    );
  }

  /** In words. Undefined for someone whose invitation has no end, or who has none. */
  async deadlineOf(personId: string): Promise<string | undefined> {
    const until = await this.until(personId);
    return until && deadlineInWords(until);
  }

  private async until(
    personId: string,
    manager: EntityManager = this.database.manager,
  ): Promise<Date | undefined> {
    const [reservation] = await manager.query<{ until: Date }[]>(
      `SELECT until FROM (${RESERVATIONS}) AS reservations WHERE person_id = $1`,
      [personId],
    );
    return reservation?.until;
  }

  /** For a locked person whose invitation is in the outbox. Each reservation has a reminder of its own. */
  async begin(transaction: EntityManager, personId: string): Promise<void> {
    await this.line.reserve(transaction, personId, this.weekFromNow());
    await transaction.update(Membership, { personId }, { remindedAt: null });
  }

  /** Invites again, this time for a week, all who were invited from the line by hand. Gives how many. */
  async limitOpenEnded(transaction: EntityManager, message: string): Promise<number> {
    const openEnded = await transaction.query<{ id: string }[]>(
      `SELECT person_id AS id FROM (${OPEN_ENDED}) AS invited ORDER BY id`,
    );
    let count = 0;
    for (const { id } of openEnded) {
      const person = await lockPerson(transaction, id);
      const isStillInvited = (await this.line.statusOf(transaction, id)) === 'invited';
      if (!person || !isStillInvited || (await this.until(id, transaction))) continue;
      await this.begin(transaction, id);
      await this.outbox.add(transaction, {
        kind: 'membership-invitation',
        ...addressedToPerson(person),
        props: { name: person.name, message },
      });
      count++;
    }
    return count;
  }

  async seeToDeadlines(): Promise<void> {
    const { lapsed, reminded } = await this.dueAt(this.database.manager, this.clock.now());
    for (const id of lapsed) await this.lapse(id);
    for (const id of reminded)
      await this.database.transaction((transaction) => this.invitations.remind(transaction, id));
  }

  /** Whose week is up at `instant`, and whose reminder is due. Neither counts while the invitation has yet to leave. */
  async dueAt(manager: EntityManager, instant: Date): Promise<Record<'lapsed' | 'reminded', string[]>> {
    const ending = await manager.query<{ id: string; until: Date; takesReminder: boolean }[]>(
      `SELECT person_id AS id, until, ${doNotMailReason('reservations.email')} IS NULL
         AND person_id NOT IN (SELECT person_id FROM memberships WHERE reminded_at IS NOT NULL AND person_id IS NOT NULL)
         AS "takesReminder"
       FROM (${RESERVATIONS}) AS reservations WHERE until <= $1 ORDER BY until`,
      [daysAfter(instant, RESERVATION_REMINDER_DAYS)],
    );
    const [lapsed, reminded]: [string[], string[]] = [[], []];
    for (const { id, until, takesReminder } of ending) {
      const due = until <= instant ? lapsed : takesReminder && reminded;
      if (due && !(await this.isUnsent(manager, id))) due.push(id);
    }
    return { lapsed, reminded };
  }

  /** For locked people whose reminder a restore took out, though it reached them. */
  async markReminded(transaction: EntityManager, personIds: string[]): Promise<void> {
    await transaction.query(
      `INSERT INTO memberships (person_id, reminded_at) SELECT unnest($1::uuid[]), $2
       ON CONFLICT (person_id) DO UPDATE SET reminded_at = excluded.reminded_at`,
      [personIds, this.clock.now()],
    );
  }

  /** Passes on a locked person's place, and mails nobody. */
  async end(transaction: EntityManager, personId: string): Promise<void> {
    await this.line.markLapsed(transaction, personId);
    await transaction.update(Membership, { personId }, { invitedAt: null });
    await this.outbox.cancelAbout(transaction, personId, ['membership-invitation', 'membership-reminder']);
    await this.activity.record(transaction, { kind: 'club' }, { key: 'invitation.lapsed', personId });
  }

  /**
   * A Checkout page that they opened is closed first, so that nobody pays for a place that has passed on. While
   * Stripe does not answer, the place stays theirs.
   */
  private async lapse(personId: string): Promise<void> {
    const page = await this.checkout.lastPageOf(personId);
    if (!(await this.openPages.close(personId, page))) return;
    await this.database.transaction(async (transaction) => {
      const person = await lockPerson(transaction, personId);
      const until = await this.until(personId, transaction);
      if (!person || !until || until > this.clock.now() || (await this.isUnsent(transaction, personId)))
        return;
      if ((await this.checkout.lockLastPage(transaction, personId)) !== page) return;
      await this.end(transaction, personId);
      await this.outbox.add(transaction, {
        kind: 'membership-place-passed',
        ...addressedToPerson(person),
        props: { name: person.name },
      });
    });
  }

  private async isUnsent(manager: EntityManager, personId: string): Promise<boolean> {
    const mails = await this.mail.of(manager, personId);
    return mails.some(({ kind, state }) => kind === 'membership-invitation' && state === 'waiting');
  }

  private weekFromNow(): Date {
    return daysAfter(this.clock.now(), RESERVATION_DAYS);
  }
}
