import { randomUUID } from 'node:crypto';
import { isNews, NEWS } from './audit/kinds-of-mail.js';
import { some, together, type Club } from './club.js';
import { pathOf } from './mailboxes.js';

export async function sendLetter(
  { desk }: Club,
  draft: { audience: string; subject: string; places?: number },
): Promise<void> {
  const path = `/admin/letters/${randomUUID()}`;
  await desk.post(path, { ...draft, body: 'Hello {{name}}, there is **very good pie** this month.' });
  await desk.post(`${path}/dispatch`);
}

export async function sendNews(club: Club, occasion: string): Promise<void> {
  const { diners, diary, clock } = club;
  const subject = `${NEWS}, ${occasion}`;
  const readers = diners.filter((one) => one.wantsNews && !one.isErased && !one.mailboxGoneSince);
  diary.news.push({ subject, date: clock.now(), readers: readers.map(({ name }) => name) });
  await sendLetter(club, { audience: 'news', subject });
}

/** A few readers use the link in their last letter, which may have gone to an earlier address. */
export async function unsubscribe(club: Club): Promise<void> {
  const { diners, mailboxes, visitor, diary, clock } = club;
  const readers = diners.flatMap(({ name, isErased }) => {
    const link = mailboxes.of(name).findLast(isNews)?.links.get('/waitlist/unsubscribe');
    return link && !isErased && !diary.unsubscribed.has(name) ? { name, link } : [];
  });
  await together(some(club, 4, readers), async ({ name, link }) => {
    await visitor.post(pathOf(link));
    diary.unsubscribed.set(name, clock.now());
    diary.note('unsubscribed');
  });
}
