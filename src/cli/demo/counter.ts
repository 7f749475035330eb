import { randomBytes } from 'node:crypto';
import type { INestApplicationContext } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { portlandInstant } from '../../club/calendar.js';
import { addMonths } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { PhoneInvitations } from '../../counter/phones/invitations.service.js';
import { Phones } from '../../counter/phones/phones.service.js';
import { Links } from '../../links/links.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { People } from '../../people/people.service.js';
import { CardContents } from '../../shipments/cards/card-contents.service.js';
import { Cards } from '../../shipments/cards/cards.service.js';
import { CardChecks } from '../../shipments/redemptions/card-checks.service.js';
import { Redemptions } from '../../shipments/redemptions/redemptions.service.js';
import { DEMO_OPERATOR } from './retire.js';
import type { Stretch } from './stretch.js';

const TAKEN_CENTS = [1200, 1200, 950, 1200, 1100, 1200, 700];

/** With a phone that nobody has. `howToTryCounter` adds the browser of whoever tries the demo. */
export async function setUpCounter(app: INestApplicationContext, partnerId: string): Promise<void> {
  const phone = { token: randomBytes(32).toString('base64url'), browser: 'Safari on iPhone' };
  await app.get(PhoneInvitations).accept(await invite(app, partnerId), phone);
}

/** Members spend the cards of the shipment before. The operator, who is the first of them, keeps their newest. */
export async function takeCards(
  app: INestApplicationContext,
  transaction: EntityManager,
  { month, isLast, goTo }: Stretch,
  partnerId: string,
  memberIds: string[],
): Promise<void> {
  const clock = app.get(Clock);
  goTo(1);
  const end = clock.now();
  const [phone] = await app.get(Phones).ofPartner(partnerId, transaction);
  for (const [place, personId] of memberIds.entries()) {
    goTo((place + 1) / (memberIds.length + 1));
    const lunch = portlandInstant(`${clock.today().date}T12:${10 + place * 2}`);
    if (lunch > end || (isLast && place % 3 === 0)) continue;
    clock.now = () => lunch;
    for (const sent of await app.get(Cards).ofPerson(personId, transaction)) {
      if (sent.month !== addMonths(month, -1)) continue;
      const card = await app.get(CardChecks).lock(transaction, partnerId, { id: sent.id });
      const cents = TAKEN_CENTS[place % TAKEN_CENTS.length] ?? 0;
      if (card) await app.get(Redemptions).take(transaction, card, cents, { phoneId: phone?.id });
    }
  }
}

/** Lines that say how to try it: the link of a new invitation, and the code of one of the operator's own cards. */
export async function howToTryCounter(app: INestApplicationContext): Promise<string[]> {
  const { id } = await app.get(People).findOrAdd(app.get(DataSource).manager, DEMO_OPERATOR);
  const cards = await app.get(CardContents).reveal(await app.get(Cards).ofPerson(id));
  const { partner, code } =
    cards.find(({ partner, state }) => partner.hasCounter && state === 'unused') ?? {};
  if (!partner || !code) return [];
  const link = app.get(Links).url('counter-invitation', { id: await invite(app, partner.id), version: 0 });
  return [
    `Make your browser the counter of ${partner.name}, and take your own card there:`,
    `  Counter   ${link}`,
    `  Code      ${code.code}\n`,
  ];
}

/** Invites the operator with no mail, and gives the invitation's id. */
function invite(app: INestApplicationContext, partnerId: string): Promise<string> {
  return app.get(DataSource).transaction(async (transaction) => {
    const operator = await app.get(People).findOrAdd(transaction, DEMO_OPERATOR);
    await app.get(PhoneInvitations).invite(transaction, partnerId, operator);
    const { id = '' } = (await app.get(Phones).ofPartner(partnerId, transaction)).at(-1) ?? {};
    await app.get(Outbox).eraseAbout(transaction, [id]);
    return id;
  });
}
