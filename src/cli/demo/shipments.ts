import type { INestApplicationContext } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { addMonths, shipmentTime } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { Memberships } from '../../memberships/memberships.service.js';
import { Partners } from '../../partners/partners.service.js';
import { Batches } from '../../partners/stock/batches.service.js';
import { People } from '../../people/people.service.js';
import { Cards } from '../../shipments/cards/cards.service.js';
import { OwedMembers } from '../../shipments/owed-members.service.js';
import { Packing } from '../../shipments/packing.service.js';
import { Shipments } from '../../shipments/shipments.service.js';
import { Undelivered } from '../../shipments/undelivered.service.js';
import { demoPartners } from './partners.js';
import { demoMembers } from './subscribers.js';

const PAST_SHIPMENTS = 3;
const WEEK_MS = 7 * 86_400_000;

/** Each shipment's partners, by their place in `demoPartners`. The last is the coming one. */
const LINEUPS = [
  [0, 1, 2],
  [3, 4, 5],
  [0, 2, 4],
  [1, 3, 5],
];

/** The last partner has too few for the coming shipment, so that the overview has something to say. */
const STOCK = [70, 60, 70, 60, 70, 34];

/** Plays the club's last months through, with this process's clock set back. Does nothing once there are partners. */
export async function addDemoShipments(app: INestApplicationContext): Promise<void> {
  const [database, clock, shipments] = [app.get(DataSource), app.get(Clock), app.get(Shipments)];
  if ((await app.get(Partners).all(database.manager)).length > 0) return;

  const { month: thisMonth } = clock.today();
  const coming = clock.now() < shipmentTime(thisMonth) ? thisMonth : addMonths(thisMonth, 1);
  const first = addMonths(coming, -PAST_SHIPMENTS);
  const goToWeekBefore = (month: string): void => {
    clock.now = () => new Date(shipmentTime(month).getTime() - WEEK_MS);
  };

  goToWeekBefore(first);
  const partnerIds: string[] = [];
  // A transaction each, since partners are given their drawings in the order of their times.
  for (const [place, text] of demoPartners.entries()) {
    await database.transaction(async (transaction) => {
      const id = await app.get(Partners).add(transaction, { ...text, published: true });
      const costs = { costCents: 400 + 50 * (place % 3), payable: place % 2 ? 'bought' : 'sent' } as const;
      await app.get(Batches).make(transaction, id, { count: STOCK[place] ?? 0, valueCents: 1200, costs });
      partnerIds.push(id);
    });
  }

  const memberIds: string[] = [];
  await database.transaction(async (transaction) => {
    for (const [index, places] of LINEUPS.entries()) {
      const month = addMonths(first, index);
      goToWeekBefore(month);
      const joined = (demoMembers.length * (index + 1)) / PAST_SHIPMENTS;
      for (const email of demoMembers.slice(memberIds.length, joined)) {
        memberIds.push(await addMember(app, transaction, email, memberIds.length));
      }
      const lineup = partnerIds.filter((_, place) => places.includes(place));
      await shipments.choosePartners(transaction, month, lineup);
      if (month === coming) return;

      const at = shipmentTime(month);
      await shipments.markSent(transaction, month);
      const owed = await app.get(OwedMembers).lock(transaction, month, memberIds, at);
      const packageIds = (await app.get(Packing).pack(transaction, month, owed, at)).map(({ id }) => id);
      if (index === PAST_SHIPMENTS - 1)
        await app.get(Undelivered).noteMail(transaction, packageIds.slice(-1), 'failed');
    }
  });

  goToWeekBefore(addMonths(first, 1));
  const cards = app.get(Cards);
  for (const personId of memberIds) {
    for (const { id, linkVersion, month } of await cards.ofPerson(personId)) {
      if (month === first) await cards.markUsed({ id, version: linkVersion }, true);
    }
  }
}

async function addMember(
  app: INestApplicationContext,
  transaction: EntityManager,
  email: string,
  number: number,
): Promise<string> {
  const { id } = await app.get(People).findOrAdd(transaction, email);
  const [months, cents] = number % 3 === 1 ? [3, 5700] : [6, 9000];
  await app
    .get(Memberships)
    .addMonths(transaction, id, { months, cents, reason: 'Paid in cash (demo)', quietly: true });
  return id;
}
