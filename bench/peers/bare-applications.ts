// The baseline for an application: node:http and pg making the product's writes, with no checks and no log.
import { createHash, randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import pg from 'pg';
import { consentWording } from '../../src/club/consent.js';
import type { ApplicationDto } from '../../src/subscribers/applications/application.dto.js';

// As many connections as the product's pool has by default.
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 9 });

const PERSON = `
  INSERT INTO people (email, name, keywords) VALUES ($1, $2, $3)
  ON CONFLICT (email) DO UPDATE SET link_version = people.link_version RETURNING id`;

const CONSENT = `
  INSERT INTO consents (subscriber_id, topic, given, wording, source)
  VALUES ($1, 'partner-updates', true, $2, 'The application form')`;

const SUBSCRIBER = `
  INSERT INTO subscribers (kind, status, name, email, zip, preferred_plan, marketing_consent, metadata, fingerprint, person_id)
  VALUES ('application', 'waiting', $1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING id`;

const MAIL = `
  INSERT INTO outbox (id, message_id, about_id, kind, priority, capped, recipient, props, person_id, state)
  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 'waiting')`;

async function save(client: pg.PoolClient, form: Omit<ApplicationDto, 'fax'>): Promise<void> {
  const { restaurantName, contactName, email, phone, website, address, about, marketingConsent } = form;
  await client.query('BEGIN');
  const person = await client.query<{ id: string }>(PERSON, [
    email,
    contactName,
    `${contactName} ${restaurantName} ${address}`,
  ]);
  const personId = person.rows[0]?.id;
  const { rows } = await client.query<{ id: string }>(SUBSCRIBER, [
    contactName,
    email,
    address.slice(0, 10),
    `RESTAURANT: ${restaurantName}`,
    marketingConsent,
    { restaurant_name: restaurantName, phone, website, full_address: address, about },
    createHash('sha256').update(JSON.stringify(form)).digest('base64url'),
    personId,
  ]);
  const id = rows[0]?.id;
  if (marketingConsent) await client.query(CONSENT, [id, consentWording.application]);
  for (const mail of [
    ['application-received', 2, true, email, { contactName, restaurantName }, personId],
    ['application-notice', 3, false, process.env.OPERATOR_EMAIL, { id, ...form }, null],
  ]) {
    const mailId = randomUUID();
    await client.query(MAIL, [mailId, `<${mailId}@127.0.0.1>`, id, ...mail]);
  }
  await client.query('COMMIT');
}

async function submit(form: unknown): Promise<void> {
  const client = await pool.connect();
  await save(client, form as ApplicationDto);
  client.release();
}

createServer((request, response) => {
  // A failed save ends the process, and with it the run. A request that wrk abandons is only dropped.
  void json(request).then(
    (form) => submit(form).then(() => response.setHeader('Content-Type', 'application/json').end('{}')),
    () => response.destroy(),
  );
}).listen(Number(process.env.PORT), '127.0.0.1', () => console.log('Ready'));
