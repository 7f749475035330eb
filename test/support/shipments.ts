import { expect } from '@jest/globals';
import { DataSource } from 'typeorm';
import { Clock } from '../../src/config/clock.js';
import { Memberships } from '../../src/memberships/memberships.service.js';
import { People } from '../../src/people/people.service.js';
import { eventually } from './eventually.js';
import type { Mail } from './inbox.js';
import type { Desk } from './members.js';
import { addCodes, addPartner } from './partners.js';
import { newEmail } from './samples.js';
import type { Site } from './site.js';

export const PACKAGE = /gift cards are here/;

/** A member with no account and no place in line, who gets no welcome. */
export async function addMember(site: Site, months = 1, email = newEmail('member')) {
  const id = await site.app.get(DataSource).transaction(async (transaction) => {
    const person = await site.app.get(People).findOrAdd(transaction, email);
    await site.app
      .get(Memberships)
      .addMonths(transaction, person.id, { months, reason: 'Cash', quietly: true });
    return person.id;
  });
  return { id, email, path: `/admin/people/${id}` };
}

/** A partner for each number, with that many codes in stock. */
export async function stockedPartners(site: Site, ...stock: number[]) {
  const partners = [];
  for (const count of stock) {
    const partner = await addPartner(site);
    partners.push({ ...partner, codes: await addCodes(site, partner.id, count) });
  }
  return partners;
}

export const thisShipment = (site: Site) => `/admin/shipments/${site.app.get(Clock).today().month}`;

export const pick = (desk: Desk, shipment: string, partners: { id: string }[]) =>
  desk.post(shipment, { partners: partners.map(({ id }) => id) }).expect(200);

export const packingEnds = (site: Pick<Site, 'sql'>) =>
  eventually(
    async () => expect(await site.sql('SELECT FROM shipments WHERE sending_since IS NOT NULL')).toEqual([]),
    60_000,
  );

export async function sendNow(site: Site, desk: Desk) {
  await desk.post(`${thisShipment(site)}/dispatch`).expect(200);
  await packingEnds(site);
}

export const codesIn = ({ text }: Pick<Mail, 'text'>): string[] => text.match(/GIFT-\d{6}/g) ?? [];

/** The link to each card in a mail, in the order of its codes. */
export const cardsIn = ({ text }: Mail) =>
  [...text.matchAll(/\/cards\/card\?token=(\S+)/g)].map(([path, token = '']) => ({ path, token }));

export async function monthsLeft(site: Site, { id }: { id: string }) {
  const [row] = await site.sql<{ months: number }>(
    'SELECT sum(months)::int AS months FROM ledger JOIN memberships ON memberships.id = membership_id WHERE person_id = $1',
    [id],
  );
  return row?.months;
}
