import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { MailingList } from '../club/mailing-lists.js';
import { DoNotMail } from '../mail/do-not-mail/do-not-mail.service.js';
import { Mailings } from '../mail/mailings.service.js';
import { lockPerson } from '../people/locks.js';
import { People } from '../people/people.service.js';
import { Applications } from '../subscribers/applications/applications.service.js';
import { NewsConsent } from '../subscribers/waitlist/news-consent.service.js';

const SOURCE = 'An unsubscribe link';

/** What an unsubscribe link stops depends on the record that it is about: an entry, an application or a person. */
@Injectable()
export class Unsubscribes {
  constructor(
    private readonly database: DataSource,
    private readonly news: NewsConsent,
    private readonly applications: Applications,
    private readonly people: People,
    private readonly doNotMail: DoNotMail,
    private readonly mailings: Mailings,
  ) {}

  async listOf(aboutId: string): Promise<MailingList> {
    if (await this.applications.find(aboutId)) return 'applicants';
    return (await this.people.findFollowingMerge(aboutId)) ? 'people' : 'waitlist';
  }

  /** Safe to repeat. It counts against the letter that the link came from, if that is known. */
  async unsubscribe(aboutId: string, letterId?: string): Promise<MailingList> {
    const list = await this.listOf(aboutId);
    const person = list === 'people' ? await this.people.findFollowingMerge(aboutId) : null;
    await this.database.transaction(async (transaction) => {
      if (list === 'waitlist') await this.news.unsubscribe(transaction, aboutId, SOURCE);
      if (list === 'applicants') await this.applications.unsubscribe(transaction, aboutId, SOURCE);
      if (person) await this.stopAllLetters(transaction, person.id);
      if (letterId) await this.mailings.markUnsubscribed(transaction, letterId, person?.id ?? aboutId);
    });
    return list;
  }

  /** Such letters rest on no consent that could be withdrawn, so the address goes on the do-not-mail list. */
  private async stopAllLetters(transaction: EntityManager, personId: string): Promise<void> {
    const person = await lockPerson(transaction, personId);
    if (person)
      await this.doNotMail.report(
        transaction,
        person.email,
        { reason: 'unsubscribed', source: 'link' },
        new Date(),
      );
  }
}
