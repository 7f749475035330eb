import { Injectable } from '@nestjs/common';
import { DataSource, In, IsNull, Not, type EntityManager } from 'typeorm';
import type { PriceNotice } from '../../../../views/emails/membership/price.email.js';
import { everyPeriod } from '../../../club/membership.js';
import { Clock } from '../../../config/clock.js';
import { LateProps } from '../../../mail/late-props.service.js';
import { MailEvents, type ChangedMail } from '../../../mail/mail-events.service.js';
import { Outbox } from '../../../mail/outbox.service.js';
import { People } from '../../../people/people.service.js';
import { addressedToPerson } from '../../../people/person-links.service.js';
import type { Person } from '../../../people/person.entity.js';
import { dayInWords } from '../../dates.js';
import { StripeSubscription } from '../stripe-subscription.entity.js';
import { firstRenewalAfter, noticeEnd } from './coming-price.js';
import { PriceChange } from './price-change.entity.js';

/** The mail about a change of price. The notice's days count from when it leaves, and one that never arrives changes nothing. */
@Injectable()
export class PriceNotices {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly people: People,
    private readonly clock: Clock,
    lateProps: LateProps,
    events: MailEvents,
  ) {
    lateProps.register('membership-price', ({ props }) => this.withDates(props));
    lateProps.register('membership-price-kept', async ({ props }) =>
      (await this.wasToldLast(props)) ? props : undefined,
    );
    events.on(['sent'], ['membership-price'], (transaction, mails) =>
      transaction.update(
        PriceChange,
        { id: In(changeIdsOf(mails)), noticeEndsAt: IsNull() },
        { noticeEndsAt: noticeEnd(clock.now()) },
      ),
    );
    events.on(['failed', 'cancelled', 'bounced'], ['membership-price'], (transaction, mails) =>
      transaction.update(
        PriceChange,
        { id: In(changeIdsOf(mails)), outcome: IsNull() },
        { outcome: 'undelivered', closedAt: clock.now() },
      ),
    );
  }

  /** For people whom the caller has locked. */
  async send(
    transaction: EntityManager,
    kind: 'membership-price' | 'membership-price-kept',
    changes: PriceChange[],
  ): Promise<void> {
    const people = await this.peopleOf(transaction, changes);
    const mails = changes.flatMap(({ id, subscriptionId, planId, months, fromCents, toCents }) => {
      const person = people.get(subscriptionId);
      if (!person) return [];
      const [price, newPrice] = [everyPeriod(fromCents, months), everyPeriod(toCents, months)];
      const props = { changeId: id, name: person.name, planId, price, newPrice };
      return { kind, ...addressedToPerson(person), props };
    });
    await this.outbox.add(transaction, mails);
  }

  /** By the subscription's id. */
  async peopleOf(manager: EntityManager, changes: PriceChange[]): Promise<Map<string, Person>> {
    const rows = await manager.query<{ id: string; personId: string }[]>(
      `SELECT subscription.id, person_id AS "personId" FROM stripe_subscriptions AS subscription
       JOIN stripe_customers AS customer ON customer.id = subscription.customer_id
       JOIN memberships ON memberships.id = customer.membership_id
       WHERE subscription.id = ANY($1) AND person_id IS NOT NULL`,
      [changes.map(({ subscriptionId }) => subscriptionId)],
    );
    const found = await this.people.findAll(
      rows.map(({ personId }) => personId),
      manager,
    );
    const byId = new Map(found.map((person) => [person.id, person]));
    return new Map(
      rows.flatMap(({ id, personId }) => {
        const person = byId.get(personId);
        return person ? [[id, person] as const] : [];
      }),
    );
  }

  /** A notice whose change is no longer open never leaves. */
  private async withDates(props: PriceNotice): Promise<PriceNotice | undefined> {
    const { manager } = this.database;
    const change = await manager.findOneBy(PriceChange, { id: props.changeId, outcome: IsNull() });
    if (!change) return undefined;
    const subscription = await manager.findOneByOrFail(StripeSubscription, { id: change.subscriptionId });
    const endsAt = change.noticeEndsAt ?? noticeEnd(this.clock.now());
    const renewal = firstRenewalAfter(endsAt, subscription);
    return {
      ...props,
      noticeEndsOn: dayInWords(endsAt),
      startsOn: renewal ? dayInWords(renewal) : undefined,
    };
  }

  /** "Your price stays" is news only to someone who has had a notice, and is true only until the next. */
  private async wasToldLast({ changeId }: PriceNotice): Promise<boolean> {
    const { manager } = this.database;
    const change = await manager.findOneBy(PriceChange, { id: changeId });
    if (!change) return false;
    const { subscriptionId, fromCents } = change;
    const isOvertaken = await manager.existsBy(PriceChange, { subscriptionId, outcome: IsNull() });
    return (
      !isOvertaken &&
      manager.existsBy(PriceChange, { subscriptionId, fromCents, noticeEndsAt: Not(IsNull()) })
    );
  }
}

const changeIdsOf = (mails: ChangedMail[]): number[] =>
  mails.map(({ props }) => (props as PriceNotice).changeId);
