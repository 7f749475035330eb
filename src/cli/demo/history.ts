import type { INestApplicationContext } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { OutboxMail } from '../../mail/outbox-mail.entity.js';
import { Payouts } from '../../partners/costs/payouts.service.js';
import { Partners } from '../../partners/partners.service.js';
import { Batches } from '../../partners/stock/batches.service.js';
import { Cards } from '../../shipments/cards/cards.service.js';
import { CardCosts } from '../../shipments/costs/card-costs.service.js';
import { OwedMembers } from '../../shipments/owed-members.service.js';
import { Packing } from '../../shipments/packing.service.js';
import { Shipments } from '../../shipments/shipments.service.js';
import { Undelivered } from '../../shipments/undelivered.service.js';
import { setUpCounter, takeCards } from './counter.js';
import { addGift } from './gift.js';
import { takePayments } from './members.js';
import { COUNTER_PLACE, demoCosts, demoPartners } from './partners.js';
import { stretchesUntilNow, type Stretch } from './stretch.js';

/** Each shipment's partners, by their place in `demoPartners`. The last is the coming one. */
const LINEUPS = [
  [3, 4, 5],
  [0, 1, 2],
  [1, 3, 5],
  [0, 2, 4],
  [3, 4, 5],
  [0, 1, 2],
  [1, 3, 5],
];

/** It has no cards yet for the coming shipment, so that the overview has something to say. */
const LATE_PLACE = 5;
const SPARE_CARDS = 4;

/** Plays the club's last months through, with this process's clock set back. Does nothing once there are partners. */
export async function addDemoHistory(app: INestApplicationContext): Promise<void> {
  const database = app.get(DataSource);
  if ((await app.get(Partners).all(database.manager)).length > 0) return;
  const stretches = stretchesUntilNow(app.get(Clock), LINEUPS.length);

  stretches[0]?.goTo(0);
  const partnerIds: string[] = [];
  // A transaction each, since partners are given their drawings in the order of their times.
  for (const text of demoPartners) {
    const partner = { ...text, published: true };
    partnerIds.push(await database.transaction((transaction) => app.get(Partners).add(transaction, partner)));
  }
  const counterId = partnerIds[COUNTER_PLACE] ?? '';
  await setUpCounter(app, counterId);

  const memberIds = new Set<string>();
  // One transaction, so that a running worker finds no past month that is still to be sent.
  await database.transaction(async (transaction) => {
    let packageIds: string[] = [];
    for (const stretch of stretches) {
      if (!stretch.isLast) await payPartners(app, transaction, stretch);
      await takeCards(app, transaction, stretch, counterId, [...memberIds]);
      const paidUp = await takePayments(app, transaction, stretch);
      for (const id of paidUp) memberIds.add(id);
      await prepare(app, transaction, stretch, partnerIds, paidUp.length);
      if (!stretch.isLast) packageIds = await send(app, transaction, stretch, paidUp);
    }
    await app.get(Undelivered).noteMail(transaction, packageIds.slice(-1), 'failed');
    stretches.at(-1)?.goTo(1);
    await addGift(app, transaction);
    // They are addressed to OPERATOR_EMAIL, which may be a real mailbox.
    await transaction.delete(OutboxMail, { kind: 'receipt' });
  });

  // Only the last two packages are still in members' wallets.
  const firstUnused = stretches.at(-3)?.month ?? '';
  const cards = app.get(Cards);
  for (const personId of memberIds) {
    for (const { id, linkVersion, month, spentCents } of await cards.ofPerson(personId)) {
      if (month < firstUnused && spentCents === 0) await cards.markUsed({ id, version: linkVersion }, true);
    }
  }
}

async function payPartners(
  app: INestApplicationContext,
  transaction: EntityManager,
  stretch: Stretch,
): Promise<void> {
  stretch.goTo(0.7);
  const at = app.get(Clock).now();
  for (const { partnerId, cents } of await app.get(CardCosts).owedByPartner(stretch.month, transaction)) {
    await app.get(Payouts).record(transaction, partnerId, { cents, note: 'By check (demo)', at });
  }
}

/** Chooses a shipment's partners, and stocks their cards. */
async function prepare(
  app: INestApplicationContext,
  transaction: EntityManager,
  { number, month, isLast, goTo }: Stretch,
  partnerIds: string[],
  members: number,
): Promise<void> {
  goTo(0.8);
  const lineup = [...partnerIds.entries()].filter(([place]) => LINEUPS[number]?.includes(place));
  for (const [place, id] of lineup) {
    if (isLast && place === LATE_PLACE) continue;
    const order = { count: members + SPARE_CARDS, valueCents: 1200, costs: demoCosts(place) };
    await app.get(Batches).make(transaction, id, order);
  }
  await app.get(Shipments).choosePartners(
    transaction,
    month,
    lineup.map(([, id]) => id),
  );
}

/** Gives the packages' ids. */
async function send(
  app: INestApplicationContext,
  transaction: EntityManager,
  { month, goTo }: Stretch,
  memberIds: string[],
): Promise<string[]> {
  goTo(1);
  const at = app.get(Clock).now();
  await app.get(Shipments).markSent(transaction, month);
  const owed = await app.get(OwedMembers).lock(transaction, month, memberIds, at);
  return (await app.get(Packing).pack(transaction, month, owed, at)).map(({ id }) => id);
}
