import { until } from '../../support/until.js';
import { isInvitation, LETTER_OF_INVITATION } from './audit/kinds-of-mail.js';
import { newDiner, together, type Club } from './club.js';
import type { Diner } from './diner.js';
import { sendLetter } from './letters.js';
import { tokenOf } from './mailboxes.js';
import { anyPlan } from './prices.js';
import { settle } from './settle.js';

const newInLine = (club: Club, count: number, wantsNews: () => boolean): Diner[] =>
  Array.from({ length: count }, () => Object.assign(newDiner(club, wantsNews()), { isInLine: true }));

/** The operator brings in a list, whose people either all agreed to news or were never asked. */
export async function importList(club: Club, count: number, wantsNews: boolean): Promise<void> {
  const { desk, diary } = club;
  const rows = newInLine(club, count, () => wantsNews).map(({ name, email }) => `${name},${email}`);
  const path = await desk.upload('/admin/imports', 'list.csv', ['Name,Email', ...rows].join('\n'));
  const reaches = (state: string): Promise<void> =>
    until(
      `the import to be ${state}`,
      async () => (await desk.get(`${path}/progress`)).includes(`"state":"${state}"`),
      { everyMs: 200 },
    );
  await reaches('draft');
  await desk.post(path, { start: true, consent: wantsNews ? 'The winter market' : '' });
  await reaches('done');
  diary.note('imported', count);
}

/** People fill in the waitlist's form, and confirm by the link that they are mailed. */
export async function join(club: Club, count: number): Promise<void> {
  const { visitor, mailboxes, random, diary } = club;
  const joiners = newInLine(club, count, () => random.below(3) > 0);
  const plan = anyPlan(club).id;
  await together(joiners, async ({ name, email, wantsNews }) => {
    const choices = { name, zip: '97214', plan, marketingConsent: wantsNews };
    await visitor.post('/waitlist', { ...choices, email });
    const token = (): string => tokenOf(mailboxes.linkTo('/waitlist/confirmation', email));
    await until(`the confirmation for ${email}`, () => token() !== '');
    await visitor.post('/waitlist/confirmation', { ...choices, token: token() });
    diary.note('joined');
  });
}

/** The operator makes room for so many more members: by a letter to the next in line, or by raising the places. */
export async function makeRoom(club: Club, places: number, how: 'by letter' | 'by places'): Promise<void> {
  const { desk, diners, diary, mailboxes } = club;
  const uninvited = (): Diner[] =>
    diners.filter(({ name, isInLine }) => isInLine && !mailboxes.of(name).some(isInvitation));
  const [date, before] = [diary.now, uninvited()];
  if (how === 'by letter') {
    await sendLetter(club, { audience: 'invitation', places, subject: LETTER_OF_INVITATION });
  } else {
    const { standing } = await desk.props<{
      standing: Record<'members' | 'stillInvited' | 'mayStay', number>;
    }>('/admin/enrollment');
    await desk.post('/admin/enrollment', {
      places: standing.members + standing.stillInvited + standing.mayStay + places,
    });
  }
  await settle(club);
  const invited = before.length - uninvited().length;
  diary.admissions.push({ date, places, waiting: before.length, invited });
  diary.note(`invited ${how}`, invited);
}
