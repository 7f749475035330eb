import { CommandError } from '../../../src/cli/command-error.js';
import { firstPlans } from '../../../src/club/plans.js';
import { DECLINED_CARD, GOOD_CARD } from '../../../test/support/stripe/pages.js';
import { until } from '../../support/until.js';
import { some, together, type Club } from './club.js';
import { Diner } from './diner.js';
import { sendLetter } from './letters.js';
import { tokenOf } from './mailboxes.js';
import { settle } from './settle.js';

function newDiners({ diners }: Club, count: number, wantsNews: () => boolean): Diner[] {
  const added = Array.from(
    { length: count },
    (_, index) => new Diner(`diner${diners.length + index + 1}`, wantsNews()),
  );
  diners.push(...added);
  return added;
}

/** The operator brings in a list, whose people either all agreed to news or were never asked. */
export async function importList(club: Club, count: number, wantsNews: boolean): Promise<void> {
  const { desk, diary } = club;
  const rows = newDiners(club, count, () => wantsNews).map(({ name, email }) => `${name},${email}`);
  const upload = new FormData();
  upload.set('file', new Blob([['Name,Email', ...rows].join('\n')]), 'list.csv');
  const path = await desk.post('/admin/imports', upload);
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
  const joiners = newDiners(club, count, () => random.below(3) > 0);
  await together(joiners, async ({ name, email, wantsNews }) => {
    const choices = { name, zip: '97214', plan: 'quarterly', marketingConsent: wantsNews };
    await visitor.post('/waitlist', { ...choices, email });
    const token = (): string => tokenOf(mailboxes.linkTo('/waitlist/confirmation', email));
    await until(`the confirmation for ${email}`, () => token() !== '');
    await visitor.post('/waitlist/confirmation', { ...choices, token: token() });
    diary.note('joined');
  });
}

/** The operator invites the next in line. Gives those who got the letter. */
export async function invite(club: Club, places: number, monthName: string): Promise<Diner[]> {
  const subject = `A place for you in ${monthName}`;
  await sendLetter(club, { audience: 'invitation', places, subject });
  await settle(club);
  const invited = club.diners.filter(({ name }) =>
    club.mailboxes.of(name).some((mail) => mail.subject === subject),
  );
  if (invited.length !== places)
    throw new CommandError(`${invited.length} people got an invitation for ${places}.`);
  const people = await club.stack.sql<{ id: string; email: string }>('SELECT id, email FROM people');
  const ids = new Map(people.map(({ id, email }) => [email, id]));
  for (const diner of invited) diner.deskPath = `/admin/people/${ids.get(diner.email) ?? ''}`;
  club.diary.note('invited', places);
  return invited;
}

/** Most of those invited go to Stripe's Checkout. A few have a card declined, and half of those try another. */
export async function pay(club: Club, invited: Diner[]): Promise<void> {
  const { visitor, mailboxes, stripe, random, diary } = club;
  const payers = some(club, 90, invited).map(({ email }) => ({
    token: tokenOf(mailboxes.linkTo('/membership/plans', email)),
    plan: firstPlans[random.below(firstPlans.length)]?.id,
    cards: [[DECLINED_CARD], [DECLINED_CARD, GOOD_CARD]][random.below(20)] ?? [GOOD_CARD],
  }));
  await together(payers, async ({ token, plan, cards }) => {
    const checkout = await visitor.post('/membership/checkout', { token, plan });
    if (!checkout.startsWith(`${stripe.url}/`))
      throw new CommandError(`The button to pay led to "${checkout}".`);
    for (const card of cards) {
      const page = await fetch(checkout, {
        method: 'POST',
        body: new URLSearchParams({ card }),
        redirect: 'manual',
      });
      await page.arrayBuffer();
      diary.note(page.status === 303 ? 'subscribed' : 'declined at Checkout');
    }
  });
}
