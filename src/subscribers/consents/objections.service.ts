import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { DoNotMail, type Objection } from '../../mail/do-not-mail/do-not-mail.service.js';
import { Application } from '../applications/application.entity.js';
import { Applications } from '../applications/applications.service.js';
import { NewsConsent } from '../waitlist/news-consent.service.js';
import { WaitlistEntry } from '../waitlist/waitlist-entry.entity.js';

const sources: Record<Objection, string> = {
  complaint: 'A spam complaint',
  unsubscribed: 'Unsubscribed from all letters',
};

/** Someone who reports the club's mail as spam, or leaves all its letters, has withdrawn every consent that they gave. */
@Injectable()
export class Objections {
  constructor(
    private readonly news: NewsConsent,
    private readonly applications: Applications,
    doNotMail: DoNotMail,
  ) {
    doNotMail.onObjection((transaction, email, why) => this.withdrawAll(transaction, email, sources[why]));
  }

  private async withdrawAll(transaction: EntityManager, email: string, source: string): Promise<void> {
    const consenting = { email, marketingConsent: true };
    for (const entry of await transaction.findBy(WaitlistEntry, consenting))
      await this.news.set(transaction, entry, false, source);
    for (const { id } of await transaction.findBy(Application, consenting))
      await this.applications.withdrawConsent(transaction, id, source);
  }
}
