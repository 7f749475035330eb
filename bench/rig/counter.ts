import { createHash, randomUUID } from 'node:crypto';
import type { Headers, Site } from './site.js';

/** A year of monthly batches. */
const BATCHES = 12;
const batch = { count: 50, value: '500', cost: '250', payable: 'redeemed' };

const ADD_PHONE = `
  WITH partner AS (UPDATE partners SET counter_since = now() WHERE id = $1)
  INSERT INTO counter_phones (partner_id, token_digest, added_at, last_used_at) VALUES ($1, $2, now(), now())`;

const HAND_OUT = `
  WITH shipment AS (INSERT INTO shipments (month) VALUES ('2020-01')),
    sent AS (UPDATE card_codes SET sent_at = now() WHERE partner_id = $1 RETURNING id),
    packed AS (INSERT INTO packages (id, month, created_at) SELECT id, '2020-01', now() FROM sent)
  INSERT INTO cards (id, package_id) SELECT id, id FROM sent RETURNING id`;

/** A cart whose club-made cards have all been sent, and the header of its counter. */
export async function openCounter(
  site: Site,
  operator: Headers,
): Promise<{ phone: Headers; cardIds: string[] }> {
  const cart = {
    name: 'Test Cart',
    category: 'carts',
    blurb: 'Noodles.',
    address: '1 SE Example St',
    visibility: 'hidden',
  };
  const { location: path } = (await (await site.post('/admin/partners', cart, operator)).json()) as {
    location: string;
  };
  const token = randomUUID();
  await site.sql(ADD_PHONE, [path.slice(-36), createHash('sha256').update(token).digest('base64url')]);
  for (let n = 0; n < BATCHES; n++) await site.post(`${path}/club-codes`, batch, operator);
  const cards = await site.sql<{ id: string }>(HAND_OUT, [path.slice(-36)]);
  await site.sql('ANALYZE');
  return {
    phone: { Cookie: `ct_counter=${token}` },
    cardIds: cards.map(({ id }) => id).sort(),
  };
}
