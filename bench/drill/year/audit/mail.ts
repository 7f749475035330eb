import type { Violations } from '../../verdict.js';
import { dayOf, timeOf } from './calendar.js';
import type { Entries, Evidence, Mail } from './evidence.js';
import { isNews, isPackage } from './kinds-of-mail.js';
import { byOwner, type Life } from './lives.js';
import { firstChance, isWithin } from './visits.js';

const described = (mails: Mail[]): string[] =>
  mails.map(({ subject, recipient, date }) => `"${subject}" to ${recipient} at ${timeOf(date)}`);

/** The drill cut the connection before the server's answer, or killed the worker over one of these mails. */
const wasCutOff = ({ kills }: Entries, { acknowledged, client, date }: Mail): boolean =>
  !acknowledged || date >= (kills.get(client) ?? new Date(NaN));

/** News goes to all who want it and nobody else, no mail repeats without cause, and none goes to an address given up. */
export function auditMail({ mails, people, diary }: Evidence, lives: Life[]): Violations {
  const news = mails.filter(isNews);
  const [newsOf, deadAddressesOf] = [byOwner(news), byOwner(diary.deadAddresses)];
  const agreed = new Set(people.filter(({ wantsNews }) => wantsNews).map(({ name }) => name));
  const lastCopies = new Map(mails.map((mail) => [mail.messageId, mail]));
  const hasLeftBy = (name: string, date?: Date): boolean =>
    Number(diary.unsubscribed.get(name)) < Number(date);
  return {
    'Sent again with no crash or lost connection to excuse it': described(
      mails.filter((mail) => lastCopies.get(mail.messageId) !== mail && !wasCutOff(diary, mail)),
    ),
    'Told the same thing twice in a day': described(lives.flatMap((life) => writtenAgain(life))),
    'News that never reached a reader': diary.news.flatMap(({ subject, date, readers }) => {
      // A letter that waits for a worker does not go to those who unsubscribe meanwhile.
      const leaves = firstChance(diary, date)?.from;
      return readers
        .filter((name) => !hasLeftBy(name, leaves) && !newsOf(name).some((mail) => mail.subject === subject))
        .map((name) => `"${subject}" to ${name}`);
    }),
    'News after unsubscribing': described(news.filter(({ owner, date }) => hasLeftBy(owner, date))),
    'News for someone who never agreed': described(news.filter(({ owner }) => !agreed.has(owner))),
    'Mail for an address that had bounced, changed or been erased': described(
      mails.filter(({ owner, recipient, date }) =>
        deadAddressesOf(owner).some((dead) => dead.address === recipient && isWithin(date, dead)),
      ),
    ),
  };
}

/** A second mail with the words of one that they had that day. Packages have an audit of their own. */
function writtenAgain({ mails }: Life): Mail[] {
  const firsts = new Map<string, Mail>();
  return mails.filter((mail) => {
    const words = [mail.recipient, dayOf(mail.date), mail.text.replace(/https?:\S+/g, '')].join();
    const first = firsts.get(words) ?? mail;
    firsts.set(words, first);
    return first.messageId !== mail.messageId && !isPackage(mail);
  });
}
