// The baseline for a redemption: node:http and pg finding the phone, locking the card and making the product's writes.
import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import pg from 'pg';

// As many connections as the product's pool has by default.
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 9 });

const PHONE = 'SELECT id, partner_id FROM counter_phones WHERE token_digest = $1 AND removed_at IS NULL';

const CARD = `
  SELECT value_cents, batch_id FROM cards JOIN card_codes USING (id)
  WHERE id = $1 AND partner_id = $2 FOR NO KEY UPDATE OF cards`;

const REDEMPTION = `
  INSERT INTO redemptions (card_id, partner_id, phone_id, key, kind, cents, number, balance_cents, at)
  SELECT $1, $2, $3, $4, 'taken', $5::int, count(*) + 1, $6::int - $5::int - coalesce(sum(cents), 0), now()
  FROM redemptions WHERE card_id = $1`;

const TALLY = `
  INSERT INTO spending_tallies AS tally (batch_id, day, cents) VALUES ($1, current_date, $2)
  ON CONFLICT (batch_id, day) DO UPDATE SET cents = tally.cents + excluded.cents`;

interface Order {
  card: string;
  amount: string;
  key: string;
}

async function take(cookie: string, { card, amount, key }: Order): Promise<void> {
  const digest = createHash('sha256').update(cookie.replace('ct_counter=', '')).digest('base64url');
  const client = await pool.connect();
  const [phone] = (await client.query<{ id: string; partner_id: string }>(PHONE, [digest])).rows;
  await client.query('BEGIN');
  const [code] = (
    await client.query<{ value_cents: number; batch_id: string }>(CARD, [card, phone?.partner_id])
  ).rows;
  const cents = Math.round(Number(amount) * 100);
  await client.query(REDEMPTION, [card, phone?.partner_id, phone?.id, key, cents, code?.value_cents]);
  await client.query(TALLY, [code?.batch_id, cents]);
  await client.query('COMMIT');
  client.release();
}

createServer((request, response) => {
  // A failed write ends the process, and with it the run. A request that wrk abandons is only dropped.
  void json(request).then(
    (order) =>
      take(request.headers.cookie ?? '', order as Order).then(() =>
        response.setHeader('Content-Type', 'application/json').end('{}'),
      ),
    () => response.destroy(),
  );
}).listen(Number(process.env.PORT), '127.0.0.1', () => console.log('Ready'));
