import type { INestApplicationContext } from '@nestjs/common';
import { In, type EntityManager } from 'typeorm';
import { addMonths, shipmentTime } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { Memberships } from '../../memberships/memberships.service.js';
import { Partner } from '../../partners/partner.entity.js';
import { Partners } from '../../partners/partners.service.js';
import { Batches } from '../../partners/stock/batches.service.js';
import { CodeBatch } from '../../partners/stock/code-batch.entity.js';
import { People } from '../../people/people.service.js';
import { Card } from '../../shipments/cards/card.entity.js';
import { OwedMembers } from '../../shipments/owed-members.service.js';
import { Package } from '../../shipments/package.entity.js';
import { Packing } from '../../shipments/packing.service.js';
import { Shipment, ShipmentPartner } from '../../shipments/shipment.entity.js';
import { demoPartners } from './partners.js';
import { demoMemberEntries } from './records.js';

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

/**
 * Adds partners, members and past shipments, and makes `operator` a member so that they have a wallet.
 * The ledger and sent cards are never deleted, so a second run keeps those of the first. Says what is there.
 */
export async function addDemoShipments(
  app: INestApplicationContext,
  transaction: EntityManager,
  operator: string,
): Promise<string> {
  const members = [operator, ...demoMemberEntries().map(({ email }) => email)];
  const summary = `${demoPartners.length} partners, and ${members.length} members with their past packages`;
  if (await transaction.existsBy(Partner, { name: In(demoPartners.map(({ name }) => name)) })) return summary;

  const clock = app.get(Clock);
  const { month: thisMonth } = clock.today();
  const coming = clock.now() < shipmentTime(thisMonth) ? thisMonth : addMonths(thisMonth, 1);
  const months = LINEUPS.map((_, index) => addMonths(coming, index - PAST_SHIPMENTS));
  const weekBefore = (index: number): Date =>
    new Date(shipmentTime(addMonths(coming, index - PAST_SHIPMENTS)).getTime() - WEEK_MS);

  const partnerIds = await addPartners(app, transaction, weekBefore(0));
  const memberIds: string[] = [];
  for (const [index, month] of months.entries()) {
    const isPast = index < PAST_SHIPMENTS;
    for (const email of members.slice(memberIds.length, (members.length * (index + 1)) / PAST_SHIPMENTS)) {
      const number = memberIds.length;
      memberIds.push(await addMember(app, transaction, { email, number, since: weekBefore(index) }));
    }
    // A month that an operator has planned is theirs.
    if (await transaction.existsBy(ShipmentPartner, { month })) continue;
    const at = isPast ? shipmentTime(month) : null;
    await transaction.save(Shipment, { month, approvedAt: at, startedAt: at });
    const lineup = partnerIds.filter((_, place) => LINEUPS[index]?.includes(place));
    await transaction.insert(
      ShipmentPartner,
      lineup.map((partnerId) => ({ month, partnerId })),
    );
    if (!at) continue;

    const owed = await app.get(OwedMembers).lock(transaction, month, memberIds, at);
    const packageIds = (await app.get(Packing).pack(transaction, month, owed, at)).map(({ id }) => id);
    if (index === 0) await transaction.update(Card, { packageId: In(packageIds) }, { usedAt: weekBefore(1) });
    if (index === PAST_SHIPMENTS - 1) {
      await transaction.update(Package, { id: In(packageIds.slice(-1)) }, { mailProblem: 'failed' });
    }
  }
  return summary;
}

async function addPartners(
  app: INestApplicationContext,
  transaction: EntityManager,
  createdAt: Date,
): Promise<string[]> {
  const ids: string[] = [];
  for (const [place, text] of demoPartners.entries()) {
    const id = await app.get(Partners).add(transaction, { ...text, published: true });
    await app.get(Batches).make(transaction, id, { count: STOCK[place] ?? 0, valueCents: 1200 });
    await transaction.update(Partner, id, { createdAt: new Date(createdAt.getTime() + place * 1000) });
    await transaction.update(CodeBatch, { partnerId: id }, { createdAt });
    ids.push(id);
  }
  return ids;
}

async function addMember(
  app: INestApplicationContext,
  transaction: EntityManager,
  { email, number, since }: { email: string; number: number; since: Date },
): Promise<string> {
  const { id } = await app.get(People).findOrAdd(transaction, email);
  const [months, cents] = number % 3 === 1 ? [3, 5700] : [6, 9000];
  const paid = { months, cents, at: since, reason: 'Paid in cash (demo)', quietly: true };
  await app.get(Memberships).addMonths(transaction, id, paid);
  return id;
}
