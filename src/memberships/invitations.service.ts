import { Injectable } from '@nestjs/common';
import { Any, DataSource, IsNull, Not, type EntityManager } from 'typeorm';
import { Conflict } from '../club/errors.js';
import { REMIND_AFTER_DAYS } from '../club/membership.js';
import { Clock } from '../config/clock.js';
import { DoNotMail, doNotMailReason } from '../mail/do-not-mail/do-not-mail.service.js';
import { Outbox } from '../mail/outbox.service.js';
import { lockPerson } from '../people/locks.js';
import { addressedToPerson } from '../people/person-links.service.js';
import { RESERVATIONS, WaitlistLine } from '../subscribers/waitlist/line.service.js';
import { Membership } from './membership.entity.js';
import { Memberships } from './memberships.service.js';
import { OPEN_INVITATIONS } from './standings.js';
import { Standings } from './standings.service.js';

/** The most reminders that one press of the desk's button sends. */
const REMINDERS_AT_ONCE = 200;

/** One press's worth of those who were invited by hand by `$1`, and have neither joined nor been reminded. */
const TO_REMIND = `
  SELECT id FROM people
  WHERE id IN (SELECT person_id FROM (${OPEN_INVITATIONS}) AS invitations WHERE invited_at <= $1)
    AND id NOT IN (SELECT person_id FROM (${RESERVATIONS}) AS reserved)
    AND NOT EXISTS (SELECT FROM memberships WHERE person_id = people.id AND reminded_at IS NOT NULL)
    AND ${doNotMailReason('people.email')} IS NULL
  LIMIT ${REMINDERS_AT_ONCE}`;

/** Invitations for one person, and reminders. Letters invite the next in line. */
@Injectable()
export class Invitations {
  constructor(
    private readonly database: DataSource,
    private readonly memberships: Memberships,
    private readonly standings: Standings,
    private readonly line: WaitlistLine,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    private readonly doNotMail: DoNotMail,
  ) {}

  /** Out of turn, and also for someone with no place in line. Gives false when they were invited or joined before. */
  async invite(transaction: EntityManager, personId: string, message: string): Promise<boolean> {
    const person = await lockPerson(transaction, personId);
    if (!person || !(await this.markInvited(transaction, personId))) return false;
    await this.outbox.add(transaction, {
      kind: 'membership-invitation',
      ...addressedToPerson(person),
      props: { name: person.name, message },
    });
    return true;
  }

  /** Gives false unless they are invited and have had no reminder. */
  async remind(transaction: EntityManager, personId: string): Promise<boolean> {
    const person = await lockPerson(transaction, personId);
    if (!person || (await this.standings.of(personId, transaction)).standing !== 'invited') return false;
    const { id, remindedAt } = await this.memberships.findOrAdd(transaction, personId);
    if (remindedAt) return false;
    if ((await this.doNotMail.listingsOf(transaction, person.email)).length > 0)
      throw new Conflict('Not reminded', 'Their address is on the do-not-mail list.');
    await transaction.update(Membership, id, { remindedAt: this.clock.now() });
    const invitation = await this.outbox.lastProps(transaction, personId, [
      'membership-invitation',
      'letter-invitation',
    ]);
    await this.outbox.add(transaction, {
      kind: 'membership-reminder',
      ...addressedToPerson(person),
      props: { name: person.name, invitation },
    });
    return true;
  }

  async wasReminded(personId: string): Promise<boolean> {
    return this.database.manager.existsBy(Membership, { personId, remindedAt: Not(IsNull()) });
  }

  /** How many `remindUnanswered` would remind. */
  async countUnanswered(): Promise<number> {
    return (await this.database.query<unknown[]>(TO_REMIND, [this.remindBefore()])).length;
  }

  /** Gives how many were reminded. People are locked in the order of their ids, as everywhere. */
  async remindUnanswered(transaction: EntityManager): Promise<number> {
    const people = await transaction.query<{ id: string }[]>(
      `SELECT id FROM (${TO_REMIND}) AS due ORDER BY id`,
      [this.remindBefore()],
    );
    let reminded = 0;
    for (const { id } of people) if (await this.remind(transaction, id)) reminded++;
    return reminded;
  }

  /** For a locked person. Gives false when they were invited or joined before. */
  async markInvited(transaction: EntityManager, personId: string): Promise<boolean> {
    const { standing } = await this.standings.of(personId, transaction);
    if (standing !== null && standing !== 'waiting') return false;
    const wasInLine = (await this.line.markInvited(transaction, [personId])).length > 0;
    if (!wasInLine) {
      const { id } = await this.memberships.findOrAdd(transaction, personId);
      await transaction.update(Membership, id, { invitedAt: this.clock.now() });
    }
    return true;
  }

  /** For locked people whose invitation did not arrive. They can be invited again. */
  async withdraw(transaction: EntityManager, personIds: string[]): Promise<void> {
    await this.line.putBack(transaction, personIds);
    await transaction.update(Membership, { personId: Any(personIds), since: IsNull() }, { invitedAt: null });
  }

  private remindBefore(): Date {
    return new Date(this.clock.now().getTime() - REMIND_AFTER_DAYS * 86_400_000);
  }
}
