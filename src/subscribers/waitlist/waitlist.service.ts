import { Injectable } from '@nestjs/common';
import { DataSource, In, LessThan, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { Invalid } from '../../club/errors.js';
import { findPlan, type PlanId } from '../../club/plans.js';
import { retentionDays } from '../../club/retention.js';
import { daysAgo, Pruning } from '../../database/pruning.service.js';
import { withoutBlanks, search } from '../../database/search.js';
import type { LinkSubject } from '../../links/links.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { storedMail, type StoredMail } from '../../mail/person-mail.service.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { lockWithPerson } from '../../people/locks.js';
import { Consents } from '../consents/consents.service.js';
import { SubscriberErasures } from '../subscriber-erasures.service.js';
import { SubscriberNames } from '../subscriber-names.service.js';
import { SUBSCRIBER_TEXT } from '../subscriber.entity.js';
import { withChanges } from './choices.js';
import { NewsConsent } from './news-consent.service.js';
import { storedEntry, type StoredEntry } from './stored-data.js';
import {
  inLineStatuses,
  linkedEntry,
  WaitlistEntry,
  WANTS_NEWS,
  type EntryStatus,
} from './waitlist-entry.entity.js';
import type { ChangesDto } from './waitlist.dto.js';

/** An empty part means "any". */
export interface EntryFilter {
  q: string;
  /** `in-line` stands for `inLineStatuses`. */
  status: EntryStatus | 'in-line' | '';
  plan: PlanId;
  news: 'yes' | 'no' | '';
}

/** The entries that exist: finding, changing and erasing them. `Joining` makes them. */
@Injectable()
export class Waitlist {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly consents: Consents,
    private readonly news: NewsConsent,
    private readonly names: SubscriberNames,
    private readonly erasures: SubscriberErasures,
    private readonly offer: CurrentOffer,
    pruning: Pruning,
  ) {
    pruning.add('unconfirmed waitlist entries', () => this.pruneUnconfirmed());
  }

  findByLink(link: LinkSubject): Promise<WaitlistEntry | null> {
    return this.database.manager.findOneBy(WaitlistEntry, linkedEntry(link));
  }

  entryOf(personId: string, manager: EntityManager = this.database.manager): Promise<WaitlistEntry | null> {
    return manager.findOneBy(WaitlistEntry, { personId });
  }

  /** In the order of the line, under the alias `row`. */
  matching({ q, status, plan, news }: EntryFilter): SelectQueryBuilder<WaitlistEntry> {
    if (plan && !findPlan(this.offer.now, plan)) throw new Invalid({ plan: 'There is no such plan' });
    const query = this.database
      .createQueryBuilder(WaitlistEntry, 'row')
      .where(
        withoutBlanks({ status: status === 'in-line' ? In(inLineStatuses) : status, preferredPlan: plan }),
      );
    if (news) query.andWhere(news === 'yes' ? WANTS_NEWS : `NOT ${WANTS_NEWS}`);
    return search(query, SUBSCRIBER_TEXT, q).orderBy('row.place').addOrderBy('row.createdAt');
  }

  /** Saves what was changed on the entry's own page, or on its person's account page. */
  async update(which: LinkSubject | { personId: string }, form: ChangesDto): Promise<boolean> {
    await this.offer.chosenPlan(form.plan);
    const [where, source] =
      'personId' in which ? [which, 'Their account page'] : [linkedEntry(which), 'Their waitlist page'];
    return this.database.transaction(async (transaction) => {
      const entry = await lockWithPerson(transaction, WaitlistEntry, where);
      if (!entry) return false;
      const { name, zip, plan, marketingConsent } = withChanges(entry, form);
      await transaction.update(WaitlistEntry, entry.id, { name, zip, preferredPlan: plan });
      await this.names.refresh(transaction, [entry.personId]);
      await this.news.set(transaction, entry, marketingConsent, source);
      return true;
    });
  }

  /** Erases one entry and its mail. Gives the entry that was there. */
  async erase(
    transaction: EntityManager,
    which: { id: string; linkVersion?: number } | { personId: string },
  ): Promise<WaitlistEntry | null> {
    const entry = await lockWithPerson(transaction, WaitlistEntry, which);
    if (entry) await this.erasures.eraseEntry(transaction, entry);
    return entry;
  }

  /** Gives false when the entry lives on under another address, which this link may not touch. */
  leave(link: LinkSubject): Promise<boolean> {
    return this.database.transaction(async (transaction) => {
      await this.erase(transaction, linkedEntry(link));
      return !(await this.news.lockSurvivingEntry(transaction, link.id));
    });
  }

  /** All that is kept about one entry, for its owner to download. */
  async stored(entry: WaitlistEntry): Promise<StoredEntry & { mails: StoredMail[] }> {
    const mails = await this.outbox.about(entry.id);
    return { ...storedEntry(entry, await this.consents.of(entry.id)), mails: mails.map(storedMail) };
  }

  private async pruneUnconfirmed(): Promise<void> {
    const stale = {
      status: 'unconfirmed',
      linkSentAt: LessThan(daysAgo(retentionDays.unconfirmedEntry)),
    } as const;
    const entries = await this.database.manager.find(WaitlistEntry, { select: { id: true }, where: stale });
    for (const { id } of entries) {
      await this.database.transaction(async (transaction) => {
        const entry = await lockWithPerson(transaction, WaitlistEntry, { id, ...stale });
        if (entry) await this.erasures.prune(transaction, entry);
      });
    }
  }
}
