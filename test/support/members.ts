import { randomUUID } from 'node:crypto';
import { DataSource } from 'typeorm';
import { Ledger } from '../../src/memberships/ledger/ledger.service.js';
import { lockPeople } from '../../src/people/locks.js';
import type { MembershipView } from '../../views/components/desk/people/membership.js';
import type { AskedPrice } from '../../views/components/desk/memberships/price-question.js';
import type { Review } from '../../views/components/desk/memberships/reviews.js';
import { personOf, type useDesk } from './desk.js';
import { linkIn } from './inbox.js';
import type { Site } from './site.js';
import { joinWaitlist } from './waitlist.js';

export type Desk = ReturnType<typeof useDesk>;

/** Someone with a place in line, and their page at the desk. */
export async function waitingPerson(site: Site, changes: Record<string, unknown> = {}) {
  const joined = await joinWaitlist(site, changes);
  return { ...joined, ...(await personOf(site, joined.email)) };
}

/** A member whose months an operator recorded, with the link in their welcome. */
export async function cashMember(site: Site, desk: Desk, months = 3) {
  const person = await waitingPerson(site);
  await desk.post(`${person.path}/months`, { months, reason: 'Paid in cash' }).expect(200);
  return { ...person, page: linkIn(await site.inbox.next(person.email, /^Welcome/), '/membership') };
}

/** The membership as a person's page at the desk shows it. */
export const membershipAt = async (desk: Desk, { path }: { path: string }) =>
  (await desk.props<{ membership: MembershipView }>(path)).membership;

export const monthsOf = async (desk: Desk, person: { path: string }) =>
  (await membershipAt(desk, person)).summary?.monthsLeft;

/** What the desk lists about this person for an operator's judgment. */
export const reviewsOf = async (desk: Desk, { id }: { id: string | null }) =>
  (await desk.props<{ reviews: Review[] }>('/admin/payments')).reviews.filter(
    ({ personId }) => personId === id,
  );

/** The prices at Stripe that the desk asks about. */
export const questionsAt = async (desk: Desk) =>
  (await desk.props<{ questions: AskedPrice[] }>('/admin/payments')).questions;

/** Does to the ledger what a shipment does, and gives those of these people who got a package. */
export const sendPackages = (site: Site, ...people: { id: string }[]) =>
  site.app.get(DataSource).transaction(async (transaction) => {
    const ledger = site.app.get(Ledger);
    const ids = people.map(({ id }) => id);
    await lockPeople(transaction, ids);
    const rows = await transaction.query<{ id: string }[]>(
      `SELECT person_id AS id FROM memberships WHERE person_id = ANY($1) AND paused_at IS NULL
       AND (SELECT sum(months) FROM ledger WHERE membership_id = memberships.id) > 0 ORDER BY since`,
      [ids],
    );
    const owed = rows.map(({ id }) => id);
    await ledger.useMonths(
      transaction,
      owed.map((personId) => ({ personId, packageId: randomUUID() })),
    );
    return owed;
  });
