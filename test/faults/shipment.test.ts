import { expect, it } from '@jest/globals';
import pg from 'pg';
import { Sandbox } from '../cli/sandbox.js';
import { useDesk } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { packingEnds, pick, stockedPartners, thisShipment } from '../support/shipments.js';
import { useSite } from '../support/site.js';

const site = useSite();
const desk = useDesk(site);
const box = new Sandbox();

/** Three batches. */
const MEMBERS = 1100;

it('eight sends at once, on two workers of which one is killed halfway, give one package and one holder', async () => {
  await site.restart({}, { worker: false });
  await site.sql(
    `WITH person AS (
       INSERT INTO people (email) SELECT 'member' || lpad(n::text, 4, '0') || '@example.com' FROM generate_series(1, $1) AS n RETURNING *
     ), member AS (
       INSERT INTO memberships (person_id, since, first_month, welcomed)
       SELECT id, now() - make_interval(days => 2000 - substr(email, 7, 4)::int), '2020-01', true FROM person RETURNING id
     )
     INSERT INTO ledger (membership_id, source, kind, months, at) SELECT id, id, 'operator', 2, now() FROM member`,
    [MEMBERS],
  );
  await pick(desk, thisShipment(site), await stockedPartners(site, 1200, 1200, 1200));

  // The second batch stops at this lock, with its cards taken and its months used, but with no mail written.
  const gate = new pg.Client(site.database.url);
  await gate.connect();
  await gate.query(`
    SELECT pg_advisory_lock(17);
    CREATE FUNCTION wait_at_gate() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(17); RETURN NEW; END';
    CREATE TRIGGER gate BEFORE INSERT ON outbox FOR EACH ROW WHEN (NEW.recipient = 'member0550@example.com') EXECUTE FUNCTION wait_at_gate()`);

  const workers = new Map(
    ['first', 'second'].map((name) => {
      const DATABASE_URL = `${site.database.url}?application_name=${name}`;
      return [name, box.run('worker', { ...site.environment, DATABASE_URL, MAIL_RATE: '5', PORT: '' })];
    }),
  );
  const sendEight = async () => {
    const answers = await Promise.all(
      Array.from({ length: 8 }, () => desk.post(`${thisShipment(site)}/dispatch`)),
    );
    expect(answers.map(({ status }) => status)).toEqual(Array(8).fill(200));
  };
  await sendEight();
  const packing = await eventually(async () => {
    const [waiting] = await site.sql<{ name: string }>(
      `SELECT application_name AS name FROM pg_stat_activity
       WHERE datname = current_database() AND wait_event = 'advisory' AND query LIKE 'INSERT INTO outbox%'`,
    );
    const worker = workers.get(waiting?.name ?? '');
    if (!worker) throw new Error('No worker has reached the gate');
    return worker;
  }, 90_000);
  expect(await site.sql('SELECT FROM packages')).toHaveLength(500);
  await packing.stop('SIGKILL');
  await gate.end();
  await sendEight();
  await packingEnds(site);

  const members = await site.sql(
    `SELECT (SELECT count(*) FROM packages WHERE person_id = member.person_id)::int AS packages,
       (SELECT count(DISTINCT partner_id) FROM packages JOIN cards ON package_id = packages.id
        JOIN card_codes ON card_codes.id = cards.id WHERE person_id = member.person_id)::int AS partners,
       (SELECT sum(months) FROM ledger WHERE membership_id = member.id)::int AS months,
       (SELECT count(*) FROM outbox WHERE person_id = member.person_id)::int AS mails,
       count(*)::int AS members
     FROM memberships AS member GROUP BY 1, 2, 3, 4`,
  );
  expect(members).toEqual([{ packages: 1, partners: 3, months: 1, mails: 1, members: MEMBERS }]);
  expect(
    await site.sql(
      `SELECT count(sent_at)::int AS sent, count(cards.id)::int AS held FROM card_codes LEFT JOIN cards USING (id)`,
    ),
  ).toEqual([{ sent: 3 * MEMBERS, held: 3 * MEMBERS }]);
  expect(
    await site.sql(`SELECT FROM outbox WHERE kind = 'shipment-outcome' AND person_id IS NULL`),
  ).toHaveLength(1);

  await expect(
    site.sql('INSERT INTO cards (id, package_id) SELECT id, package_id FROM cards LIMIT 1'),
  ).rejects.toThrow(/cards_pkey/);
  await expect(
    site.sql(
      'INSERT INTO packages (id, month, person_id, created_at) SELECT gen_random_uuid(), month, person_id, now() FROM packages LIMIT 1',
    ),
  ).rejects.toThrow(/packages_one_a_month/);
});
