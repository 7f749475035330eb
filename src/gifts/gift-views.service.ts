import { Injectable } from '@nestjs/common';
import { DataSource, type SelectQueryBuilder } from 'typeorm';
import type { CertificateProps } from '../../views/components/gifts/certificate.js';
import { portlandDay } from '../club/calendar.js';
import type { GiftList } from '../club/gifts.js';
import { longDate } from '../club/shipment-dates.js';
import { Settings } from '../config/settings.js';
import { holds, longestWord, searchInOrder } from '../database/search.js';
import { People } from '../people/people.service.js';
import { Person } from '../people/person.entity.js';
import { builtPicture } from '../pictures/built-pictures.js';
import { giftWordsOf, OPEN, showsAddress } from './gift-rows.js';
import { Gift } from './gift.entity.js';

const WAITS = 'row.acceptedAt IS NULL AND row.withdrawnAt IS NULL';

const LISTS: Record<GiftList, string> = {
  open: WAITS,
  stuck: `(${WAITS} AND (row.bouncedAt IS NOT NULL OR row.recipientId IS NULL) OR row.hasFailedRefund = true)`,
  accepted: 'row.acceptedAt IS NOT NULL AND row.withdrawnAt IS NULL',
  withdrawn: 'row.withdrawnAt IS NOT NULL',
};

/** What the pages show of gifts. */
@Injectable()
export class GiftViews {
  constructor(
    private readonly database: DataSource,
    private readonly people: People,
    private readonly settings: Settings,
  ) {}

  /** It carries no link that accepts: that would let a buyer agree to the terms in someone else's name. */
  async certificate(gift: Gift): Promise<CertificateProps> {
    const recipient =
      gift.recipientId && showsAddress(gift) ? await this.people.find(gift.recipientId) : null;
    return {
      ...giftWordsOf(gift),
      picture: builtPicture('gift-wrap'),
      address: recipient?.email,
      day: longDate(gift.sentAt ? portlandDay(gift.sentAt).date : gift.sendOn),
      site: new URL(this.settings.publicUrl).host,
    };
  }

  /** Newest first. */
  async matching(q: string, list: GiftList | ''): Promise<SelectQueryBuilder<Gift>> {
    const query = this.database
      .createQueryBuilder(Gift, 'row')
      .leftJoin(Person, 'buyer', 'buyer.id = row.buyerId')
      .leftJoin(Person, 'recipient', 'recipient.id = row.recipientId')
      .where(list ? LISTS[list] : 'true');
    const names = `"row".from_name || ' ' || "row".to_name`;
    const word = longestWord(q);
    const people = word && (await this.people.fewMatching(word));
    // That spares looking up the people of every other gift.
    if (people)
      query.andWhere(
        `(row.buyerId = ANY(:people) OR row.recipientId = ANY(:people) OR ${holds(query, names, word)})`,
        { people },
      );
    return searchInOrder(query, `concat_ws(' ', ${names}, buyer.email, recipient.email)`, q)
      .orderBy('row.paidAt', 'DESC')
      .addOrderBy('row.id');
  }

  /** Those that nobody has accepted yet, and the money that is held for them. */
  async waiting(): Promise<{ count: number; cents: number }> {
    const gifts = await this.database.manager.findBy(Gift, OPEN);
    return {
      count: gifts.length,
      cents: gifts.reduce((sum, { cents, returnedCents }) => sum + cents - returnedCents, 0),
    };
  }

  count(list: GiftList): Promise<number> {
    return this.database.createQueryBuilder(Gift, 'row').where(LISTS[list]).getCount();
  }
}
