import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not, type EntityManager } from 'typeorm';
import { Activity } from '../../activity/activity.service.js';
import { RESERVATION_DAYS } from '../../club/membership.js';
import { Clock } from '../../config/clock.js';
import { LateProps } from '../../mail/late-props.service.js';
import { MailEvents } from '../../mail/mail-events.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { lockPerson } from '../../people/locks.js';
import { addressedToPerson } from '../../people/person-links.service.js';
import { daysAfter, deadlineInWords } from '../dates.js';
import { Membership } from '../membership.entity.js';

const ASKING = { personId: Not(IsNull()), placeAskedAt: Not(IsNull()) };
const KEPT = { personId: Not(IsNull()), placeKeptUntil: Not(IsNull()) };

/** Former members who want a place again. They are out of the waitlist for good, so they wait ahead of it. */
@Injectable()
export class ReturningMembers {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly activity: Activity,
    private readonly clock: Clock,
    lateProps: LateProps,
    events: MailEvents,
  ) {
    // As with an invitation, the week counts from when the mail leaves.
    lateProps.register('membership-place-free', async ({ props, personId }) =>
      personId && (await this.turnOf(personId)) === 'kept'
        ? { ...props, until: deadlineInWords(this.weekFromNow()) }
        : undefined,
    );
    events.on(['sent'], ['membership-place-free'], async (transaction, mails) => {
      for (const { personId } of mails)
        if (personId)
          await transaction.update(Membership, { ...KEPT, personId }, { placeKeptUntil: this.weekFromNow() });
    });
  }

  async turnOf(
    personId: string,
    manager: EntityManager = this.database.manager,
  ): Promise<'asking' | 'kept' | undefined> {
    const membership = await manager.findOneBy(Membership, { personId });
    if (membership?.placeKeptUntil) return 'kept';
    return membership?.placeAskedAt ? 'asking' : undefined;
  }

  async count(manager: EntityManager = this.database.manager): Promise<{ asking: number; kept: number }> {
    return {
      asking: await manager.countBy(Membership, ASKING),
      kept: await manager.countBy(Membership, KEPT),
    };
  }

  /** For a locked former member. Asking again costs them no turn. */
  async ask(transaction: EntityManager, personId: string): Promise<void> {
    const unasked = { personId, placeAskedAt: IsNull(), placeKeptUntil: IsNull() };
    await transaction.update(Membership, unasked, { placeAskedAt: this.clock.now() });
  }

  /** The caller has locked the places, and one is free. */
  async keepPlace(transaction: EntityManager, personId: string): Promise<void> {
    await transaction.update(
      Membership,
      { personId },
      { placeAskedAt: null, placeKeptUntil: this.weekFromNow() },
    );
  }

  /** Gives up to `free` places to those who asked first, and gives how many. */
  async offerPlaces(transaction: EntityManager, free: number): Promise<number> {
    const asking = await transaction.find(Membership, { where: ASKING, order: { placeAskedAt: 'ASC' } });
    let offered = 0;
    for (const { personId } of asking.slice(0, free)) {
      const person = personId && (await lockPerson(transaction, personId));
      if (!person || (await this.turnOf(person.id, transaction)) !== 'asking') continue;
      await this.keepPlace(transaction, person.id);
      await this.outbox.add(transaction, {
        kind: 'membership-place-free',
        ...addressedToPerson(person),
        props: { name: person.name },
      });
      const line = { key: 'invitation.sent-in-turn', personId: person.id } as const;
      await this.activity.record(transaction, { kind: 'club' }, line);
      offered++;
    }
    return offered;
  }

  private weekFromNow(): Date {
    return daysAfter(this.clock.now(), RESERVATION_DAYS);
  }
}
