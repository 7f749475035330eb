import type { MembershipView } from '../../views/components/desk/person/membership.js';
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
