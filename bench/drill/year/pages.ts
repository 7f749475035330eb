import { some, together, type Club } from './club.js';
import type { Diner } from './diner.js';
import { membersOf } from './happenings.js';
import { pathOf } from './mailboxes.js';

export function notePage({ diary }: Club, { name }: Diner, html: string): void {
  const main = html.slice(html.indexOf('<main'), html.indexOf('</main>'));
  diary.pages.push({ owner: name, date: diary.now, text: main.replace(/(<[^>]*>)+/g, ' ') });
}

/** Whoever has done something since `since` looks at their own page, and so do a few others. */
export async function readPages(club: Club, since: Date): Promise<void> {
  const { diary, mailboxes, visitor } = club;
  const doers = new Set(diary.deeds.filter(({ date }) => date >= since).map(({ owner }) => owner));
  const members = membersOf(club).map(({ diner }) => diner);
  const readers = new Set([...members.filter(({ name }) => doers.has(name)), ...some(club, 15, members)]);
  await together([...readers], async (diner) => {
    const link = mailboxes.linkTo('/membership', diner.email);
    if (link) notePage(club, diner, await visitor.get(pathOf(link)));
  });
}
