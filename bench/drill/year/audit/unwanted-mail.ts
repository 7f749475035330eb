import type { Violations } from '../../verdict.js';
import type { Club } from '../club.js';
import { isNews } from '../letters.js';
import type { Mail } from '../mailboxes.js';

const described = (mails: Mail[]): string[] =>
  mails.map(({ subject, recipient }) => `"${subject}" to ${recipient}`);

const cameAfter = ({ date }: Mail, end: Date | undefined): boolean => end !== undefined && date > end;

/** News goes only to those who want it, and neither news nor cards go to an address that was given up. */
export function auditUnwantedMail({ mailboxes, diners, diary }: Club): Violations {
  const news = mailboxes.all.filter(isNews);
  const agreed = new Set(diners.filter(({ wantsNews }) => wantsNews).map(({ name }) => name));
  return {
    'News after unsubscribing': described(
      news.filter((mail) => cameAfter(mail, diary.unsubscribed.get(mail.owner))),
    ),
    'News for someone who never agreed': described(news.filter(({ owner }) => !agreed.has(owner))),
    'News or cards for an address that had bounced, changed or been erased': described(
      mailboxes.all
        .filter((mail) => isNews(mail) || mail.codes.length > 0)
        .filter((mail) => cameAfter(mail, diary.closedAddresses.get(mail.recipient))),
    ),
  };
}
