import { portlandDay } from '../../../../src/club/calendar.js';
import { mayBeUnrecorded } from '../../audit.js';
import type { Violations } from '../../verdict.js';
import type { Club } from '../club.js';
import { isNews } from '../letters.js';
import type { Mail } from '../mailboxes.js';

const described = (mails: Mail[]): string[] =>
  mails.map(({ subject, recipient }) => `"${subject}" to ${recipient}`);

/** A letter may still be waiting when its reader unsubscribes, later on the same day. */
const hadLeftBy = (unsubscribed: Date | undefined, sent: Date): boolean =>
  unsubscribed !== undefined && unsubscribed < portlandDay(sent).endsAt;

const cameAfter = ({ date }: Mail, end: Date | undefined): boolean => end !== undefined && date > end;

/** News goes to all who want it and nobody else, no mail repeats without cause, and none goes to an address given up. */
export function auditMail({ mailboxes, diners, diary, stack }: Club): Violations {
  const news = mailboxes.all.filter(isNews);
  const agreed = new Set(diners.filter(({ wantsNews }) => wantsNews).map(({ name }) => name));
  const lastCopies = new Map(mailboxes.all.map((mail) => [mail.messageId, mail]));
  return {
    'Sent again with no crash or lost connection to excuse it': described(
      mailboxes.all.filter(
        (mail) => lastCopies.get(mail.messageId) !== mail && !mayBeUnrecorded(mail, stack.workers),
      ),
    ),
    'News that never reached a reader': diary.news.flatMap(({ subject, date, readers }) =>
      readers
        .filter((name) => !hadLeftBy(diary.unsubscribed.get(name), date))
        .filter((name) => !mailboxes.of(name).some((mail) => mail.subject === subject))
        .map((name) => `"${subject}" to ${name}`),
    ),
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
