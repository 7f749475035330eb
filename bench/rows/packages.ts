import { CommandError } from '../../src/cli/command-error.js';
import { portlandDay } from '../../src/club/calendar.js';
import { monthName } from '../../src/club/shipment-dates.js';
import { publishPartners, stock } from '../rig/partners.js';
import { atMost, whole, type Row } from '../rig/report.js';
import { interleave, median, ratio, secondsOf } from '../rig/rounds.js';
import { seedMembers } from '../rig/seed.js';
import { Site } from '../rig/site.js';
import { until } from '../support/until.js';

const MEMBERS = 10_000;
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
  WITH taken AS (UPDATE card_codes SET sent_at = now() WHERE number <= ${MEMBERS} RETURNING id, number)
    INSERT INTO cards (id, package_id) SELECT taken.id, made.id FROM taken JOIN made ON turn = number;
  INSERT INTO ledger (membership_id, source, kind, months, at, package_month)
    SELECT membership_id, 'package:' || id, 'package', -1, now(), '${month}' FROM made;
  INSERT INTO outbox (id, message_id, kind, priority, capped, props, recipient, about_id, person_id, state)
    SELECT mail_id, '<' || mail_id || '@127.0.0.1>', 'package', 4, false, '{"month": "${monthName(month)}"}', email,
      id, person_id, 'waiting' FROM made`;

const UNDO = `
  TRUNCATE packages, cards, outbox, ledger;
  UPDATE card_codes SET sent_at = NULL;
  INSERT INTO ledger (membership_id, source, kind, months, at) SELECT id, id, 'payment', 3, now() FROM memberships`;

const WRITTEN = `SELECT (SELECT count(*) FROM packages) AS packages, (SELECT count(*) FROM cards) / 3 AS cards,
  (SELECT count(*) FROM card_codes WHERE sent_at IS NOT NULL) / 3 AS codes,
  (SELECT count(*) FROM ledger WHERE kind = 'package') AS months,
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

  const isOver = async (): Promise<boolean> =>
    (await site.sql('SELECT FROM shipments WHERE sending_since IS NOT NULL')).length === 0;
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
