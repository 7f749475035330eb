import { randomUUID } from 'node:crypto';
import { linkIn } from './inbox.js';
import type { Desk } from './members.js';
import { addPartner, codesOf, takeCodes } from './partners.js';
import { newEmail } from './samples.js';
import { addMember } from './shipments.js';
import type { Site } from './site.js';

export const INVITATION = /^Set up your .* counter/;

interface Card {
  id: string;
  code: string;
}

/**
 * A partner with club-made codes of $12. `held` of them are in one member's hands, put there with no shipment,
 * and `spare` are in stock.
 */
export async function cartWithCards(
  site: Site,
  desk: Desk,
  held: number,
  { spare = 0, ...terms }: Record<string, string | number> = {},
) {
  const partner = await addPartner(site);
  await desk
    .post(`${partner.path}/club-codes`, { count: held + Number(spare), value: '12', ...terms })
    .expect(200);
  const member = await addMember(site, 1);
  const ids = await takeCodes(site, partner.id, held);
  await site.sql(
    `WITH shipment AS (INSERT INTO shipments (month) VALUES ('2025-10') ON CONFLICT DO NOTHING),
       package AS (INSERT INTO packages (id, person_id, month, created_at) VALUES (gen_random_uuid(), $1, '2025-10', now()) RETURNING id)
     INSERT INTO cards (id, package_id) SELECT unnest($2::uuid[]), id FROM package`,
    [member.id, ids],
  );
  const codes: Card[] = await codesOf(site, partner.id);
  return {
    ...partner,
    member,
    cards: codes.filter(({ id }) => ids.includes(id)) as [Card, Card, Card, Card, ...Card[]],
    unsent: codes.filter(({ id }) => !ids.includes(id)) as [Card, Card, ...Card[]],
  };
}

export async function invitePhone(site: Site, desk: Desk, partner: { id: string }, email = newEmail('cart')) {
  await desk.post(`/admin/partners/${partner.id}/counter-invitation`, { email }).expect(200);
  const link = linkIn(await site.inbox.next(email, INVITATION), '/counter/invitation');
  return { ...link, email, id: link.token.slice(0, 36) };
}

/** A phone that has accepted an invitation. */
export async function addCounter(site: Site, desk: Desk, partner: { id: string }) {
  const invitation = await invitePhone(site, desk, partner);
  const client = site.client();
  await client.post('/counter/invitation').send({ token: invitation.token }).expect(303);
  const take = (code: string, amount: string | number, key: string = randomUUID()) =>
    client.post('/counter/redemptions').accept('json').send({ code, amount, key });
  return {
    ...invitation,
    client,
    take,
    /** Gives the redemption's path. */
    takeOk: async (...order: Parameters<typeof take>) =>
      ((await take(...order).expect(200)).body as { location: string }).location,
    undo: (path: string) => client.post(`${path}/undo`).accept('json'),
  };
}

/** A card's value, less all its rows. */
export async function balanceOf(site: Site, { id }: { id: string }) {
  const [row] = await site.sql<{ cents: number }>(
    `SELECT (value_cents - coalesce((SELECT sum(cents) FROM redemptions WHERE card_id = $1), 0))::int AS cents
     FROM card_codes WHERE id = $1`,
    [id],
  );
  return row?.cents;
}
