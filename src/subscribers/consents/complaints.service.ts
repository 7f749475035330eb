import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { DoNotMail } from '../../mail/do-not-mail/do-not-mail.service.js';
import { Application } from '../applications/application.entity.js';
import { Applications } from '../applications/applications.service.js';
import { NewsConsent } from '../waitlist/news-consent.service.js';
import { WaitlistEntry } from '../waitlist/waitlist-entry.entity.js';

const SOURCE = 'A spam complaint';

/** Someone who reports the club's mail as spam has withdrawn every consent that they gave. */
@Injectable()
export class Complaints {
  constructor(
    private readonly news: NewsConsent,
    private readonly applications: Applications,
    doNotMail: DoNotMail,
  ) {
    doNotMail.onComplaint((transaction, email) => this.withdrawAll(transaction, email));
  }

  private async withdrawAll(transaction: EntityManager, email: string): Promise<void> {
    const consenting = { email, marketingConsent: true };
    for (const entry of await transaction.findBy(WaitlistEntry, consenting))
      await this.news.set(transaction, entry, false, SOURCE);
    for (const { id } of await transaction.findBy(Application, consenting))
      await this.applications.withdrawConsent(transaction, id, SOURCE);
  }
}
