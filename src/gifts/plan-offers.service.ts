import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not } from 'typeorm';
import { Clock } from '../config/clock.js';
import { Hold } from '../database/restores/hold.service.js';
import { Schedules } from '../jobs/schedules.service.js';
import { LateProps } from '../mail/late-props.service.js';
import { Outbox } from '../mail/outbox.service.js';
import { daysAfter } from '../memberships/dates.js';
import { PackageDates } from '../memberships/due/package-dates.service.js';
import { GiftMonths } from '../memberships/gift-months.service.js';
import { Standings, type PersonStanding } from '../memberships/standings.service.js';
import { MembershipSummaries } from '../memberships/summaries.service.js';
import { People } from '../people/people.service.js';
import { addressedToPerson } from '../people/person-links.service.js';
import { change, lockGift, sourceOf } from './gift-rows.js';
import { Gift } from './gift.entity.js';

const UNSETTLED = {
  acceptedAt: Not(IsNull()),
  withdrawnAt: IsNull(),
  recipientId: Not(IsNull()),
  isOfferSettled: false,
};

const isOnLastMonth = ({ standing, monthsLeft, subscriptionId }: PersonStanding): boolean =>
  standing === 'member' && monthsLeft === 1 && !subscriptionId;

/** Offers a recipient a plan of their own, once, when the one month that they have left is a gift's. */
@Injectable()
export class PlanOffers {
  constructor(
    private readonly database: DataSource,
    private readonly months: GiftMonths,
    private readonly standings: Standings,
    private readonly packageDates: PackageDates,
    private readonly people: People,
    private readonly outbox: Outbox,
    private readonly hold: Hold,
    private readonly clock: Clock,
    summaries: MembershipSummaries,
    schedules: Schedules,
    lateProps: LateProps,
  ) {
    schedules.handle('gift-plan-offers', () => this.offerThoseDue());
    lateProps.register('gift-plan-offer', async ({ props, personId }) => {
      const summary = personId && (await summaries.of(personId));
      return summary && !summary.isSubscribed && summary.monthsLeft === 1 ? { ...props, summary } : undefined;
    });
  }

  private async offerThoseDue(): Promise<void> {
    const { manager } = this.database;
    const gifts = await manager.findBy(Gift, UNSETTLED);
    if (gifts.length === 0) return;
    const unused = await this.months.unused(manager, gifts.map(sourceOf));
    const standings = await this.standings.ofAll(gifts.flatMap(({ recipientId }) => recipientId ?? []));
    for (const gift of gifts) {
      const standing = standings.get(gift.recipientId ?? '');
      if (!unused.has(sourceOf(gift))) await manager.update(Gift, gift.id, { isOfferSettled: true });
      else if (standing && isOnLastMonth(standing) && (await this.isTime(gift))) await this.offer(gift);
    }
  }

  /** Nobody is sold a plan on the day that they open a present, unless tomorrow would be too late. */
  private async isTime({ acceptedAt, recipientId }: Gift): Promise<boolean> {
    const now = this.clock.now();
    if (acceptedAt && daysAfter(acceptedAt, 1) <= now) return true;
    return recipientId !== null && (await this.packageDates.ifPaidNow(recipientId)) <= daysAfter(now, 1);
  }

  private async offer({ id }: Gift): Promise<void> {
    await this.database.transaction(async (transaction) => {
      const gift = await lockGift(transaction, { ...UNSETTLED, id });
      const person = gift?.recipientId && (await this.people.find(gift.recipientId, transaction));
      if (!gift || !person || (await this.hold.isOn(transaction))) return;
      await change(transaction, gift, { isOfferSettled: true });
      await this.outbox.add(transaction, {
        kind: 'gift-plan-offer',
        ...addressedToPerson(person),
        props: { name: person.name },
      });
    });
  }
}
