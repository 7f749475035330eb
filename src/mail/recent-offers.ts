import { deduplicationId, type DueMail } from './mail-queue.service.js';
import { policies } from './policy.js';

const REMEMBER_MS = 5000;

/**
 * The packages and letters that were offered to the queue in the last few seconds. Offering a mail again only makes up
 * for a lost job, and costs as much as the first time. So these, which come by the thousand, wait a little longer for that.
 */
export class RecentOffers {
  private readonly ids = new Set<string>();
  private until = 0;

  others(due: DueMail[]): DueMail[] {
    if (performance.now() > this.until) this.forget();
    return due.filter((mail) => !this.ids.has(deduplicationId(mail)));
  }

  add(offered: DueMail[]): void {
    for (const mail of offered) {
      if (mail.priority >= policies.package.priority) this.ids.add(deduplicationId(mail));
    }
  }

  forget(): void {
    this.ids.clear();
    this.until = performance.now() + REMEMBER_MS;
  }
}
