import pg from 'pg';
import { CommandError } from '../../src/cli/command-error.js';
import { onStop } from '../../src/cli/lifetime.js';
import { portlandDay } from '../../src/club/calendar.js';
import { monthName } from '../../src/club/shipment-dates.js';
import { publishPartners, stock } from '../rig/partners.js';
import { atMost, whole, type Row } from '../rig/report.js';
import { interleave, median, ratio, secondsOf } from '../rig/rounds.js';
import { seedMembers } from '../rig/seed.js';
import { Site } from '../rig/site.js';
import { until } from '../support/until.js';

const MEMBERS = 10_000;
const PACKAGES_PER_RECEIPT = 500;
const { month } = portlandDay(new Date());

/** One transaction that writes the same rows, and trusts that nobody else is writing. */
const BY_HAND = `
  CREATE TEMPORARY TABLE made AS
    SELECT gen_random_uuid() AS id, gen_random_uuid() AS mail_id, memberships.id AS membership_id, person_id, email,
      row_number() OVER (ORDER BY since, person_id) AS turn
    FROM memberships JOIN people ON people.id = person_id
    WHERE paused_at IS NULL AND (SELECT sum(months) FROM ledger WHERE membership_id = memberships.id) > 0;
  ANALYZE made;
  INSERT INTO packages (id, person_id, month, created_at) SELECT id, person_id, '${month}', now() FROM made;
  WITH taken AS (UPDATE card_codes SET sent_at = now() WHERE number <= ${MEMBERS} RETURNING id, number),
    packed AS (INSERT INTO cards (id, package_id) SELECT taken.id, made.id FROM taken JOIN made ON turn = number)
  INSERT INTO receipts (id, number, state, card_ids, issued_at)
    SELECT gen_random_uuid(), batch, 'settled', array_agg(id), now()
    FROM (SELECT id, 1 + (number - 1) / ${PACKAGES_PER_RECEIPT} AS batch FROM taken) AS batched GROUP BY batch;
  INSERT INTO ledger (membership_id, source, kind, months, at, package_month)
    SELECT membership_id, 'package:' || id, 'package', -1, now(), '${month}' FROM made;
  INSERT INTO cashbook_lines (payment_id, figure, kind, cents, months, at, month)
    SELECT payments.id, 'earned', 'package', cents / months, 1, now(), '${month}'
    FROM made JOIN payments USING (membership_id);
  INSERT INTO outbox (id, message_id, kind, priority, capped, props, recipient, about_id, person_id, state)
    SELECT mail_id, '<' || mail_id || '@127.0.0.1>', 'package', 4, false, '{"month": "${monthName(month)}"}', email,
      id, person_id, 'waiting' FROM made;
  INSERT INTO outbox (id, message_id, kind, priority, capped, props, recipient, state)
    SELECT gen_random_uuid(), '<' || gen_random_uuid() || '@127.0.0.1>', 'receipt', 3, false,
      jsonb_build_object('id', id, 'number', number, 'cards', cardinality(card_ids)), recipient, 'waiting'
    FROM receipts, unnest('{desk@club.test,operator@example.com}'::text[]) AS recipient`;

/** Leaves each member with three months, for which they paid $57 as the month began. So they are due on any day of it. */
const UNDO = `
  TRUNCATE packages, cards, receipts, outbox, send_now_hours, ledger, ledger_totals, payments, cashbook_lines,
    cashbook_totals CASCADE;
  UPDATE card_codes SET sent_at = NULL;
  INSERT INTO ledger (membership_id, source, kind, months, cents, at)
    SELECT id, id, 'payment', 3, 5700, timestamp '${month}-01' AT TIME ZONE 'America/Los_Angeles' FROM memberships;
  INSERT INTO payments (source, method, cents, membership_id, pays_for, months) SELECT id, 'hand', 5700, id, id, 3 FROM memberships;
  INSERT INTO cashbook_lines (payment_id, figure, kind, cents, at, month)
    SELECT id, 'received', 'payment', cents, now(), '${month}' FROM payments`;

/** Each of these comes to the number of members. */
const WRITTEN = `SELECT (SELECT count(*) FROM packages) AS packages, (SELECT count(*) FROM cards) / 3 AS cards,
  (SELECT count(*) FROM card_codes WHERE sent_at IS NOT NULL) / 3 AS codes,
  (SELECT count(*) FROM ledger WHERE kind = 'package') AS months,
  (SELECT count(*) FROM cashbook_lines WHERE figure = 'earned' AND cents = 1900) AS earnings,
  (SELECT sum(cardinality(card_ids)) FROM receipts) / 3 AS receipts,
  (SELECT count(*) FROM outbox WHERE kind = 'receipt') / 2 * ${PACKAGES_PER_RECEIPT} AS receipt_mails,
  (SELECT count(*) FROM outbox WHERE kind = 'package') AS mails`;

export const packages: Row = async ({ quick }) => {
  const site = await Site.start();
  const operator = await site.signIn('operator');
  const partners = (await publishPartners(site, operator)).slice(0, 3);
  await stock(site, operator, partners, MEMBERS);
  await seedMembers(site, MEMBERS);
  await site.post(`/admin/shipments/${month}`, { partners }, operator);
  site.sink.behavior = () => 'hang'; // So the worker only packs, as the SQL does.
  await site.startWorker();

  // One connection for all the asking: a new one each time would take a share of Postgres's core.
  const watcher = new pg.Client(site.settings.DATABASE_URL);
  await watcher.connect();
  onStop(() => watcher.end());
  const isOver = async (): Promise<boolean> =>
    (await watcher.query('SELECT FROM shipments WHERE sending_since IS NOT NULL')).rowCount === 0;
  const sendNow = async (): Promise<void> => {
    await site.post(`/admin/shipments/${month}/dispatch`, {}, operator);
    await until('the packages', isOver, { seconds: 600, everyMs: 100 });
  };
  const { product, sql } = await interleave(quick ? 1 : 3, {
    product: () => turn(site, sendNow),
    sql: () => turn(site, () => site.sql(BY_HAND)),
  });
  return [
    {
      measure: `Making ${whole(MEMBERS)} packages / hand-written SQL`,
      figures: `${median(product).toFixed(1)} / ${median(sql).toFixed(1)} s`,
      ...atMost(3, ratio(product, sql)),
    },
  ];
};

/** Each turn starts from the same tables, and must leave the same rows. Gives its seconds. */
async function turn(site: Site, pack: () => Promise<unknown>): Promise<number> {
  for (const statement of [UNDO, 'VACUUM FULL card_codes', 'VACUUM ANALYZE', 'CHECKPOINT']) {
    await site.sql(statement);
  }
  const seconds = await secondsOf(pack);
  const [written = {}] = await site.sql<Record<string, string>>(WRITTEN);
  if (Object.values(written).some((count) => Number(count) !== MEMBERS)) {
    throw new CommandError(`Not every member got one whole package: ${JSON.stringify(written)}`);
  }
  return seconds;
}
