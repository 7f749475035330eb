import type { MigrationInterface, QueryRunner } from 'typeorm';

/** As the releases knew them. One that was given another name, website or address is real. */
export const DEMO_PARTNERS = `SELECT id FROM partners WHERE name LIKE 'Demo %' AND rtrim(website, '/') = 'https://example.com'`;
const PEOPLE = `SELECT id FROM people WHERE email LIKE 'demo-%@example.com'`;

/**
 * Keeps the demo's worthless codes from real members, its partners off the site, and real codes from its members.
 * Every person, partner, package and card stays. It is safe to repeat.
 */
export const RETIRE_DEMO = `
  UPDATE partners SET published = false, state = CASE state WHEN 'active' THEN 'paused' ELSE state END
  WHERE id IN (${DEMO_PARTNERS});

  UPDATE card_codes SET withdrawn_at = now()
  WHERE partner_id IN (${DEMO_PARTNERS}) AND sent_at IS NULL AND withdrawn_at IS NULL;

  -- What is left of a lineup is not what was approved.
  WITH dropped AS (
    DELETE FROM shipment_partners WHERE partner_id IN (${DEMO_PARTNERS})
      AND NOT EXISTS (SELECT FROM packages WHERE packages.month = shipment_partners.month)
    RETURNING month)
  UPDATE shipments SET approved_at = NULL, sending_since = NULL WHERE month IN (SELECT month FROM dropped);

  INSERT INTO ledger (membership_id, source, kind, months, reason, at)
  SELECT membership_id, 'operator:demo-' || max(ledger.id), 'operator', -sum(months), 'The demo was retired',
    greatest(now(), max(at))
  FROM ledger JOIN memberships ON memberships.id = membership_id
  WHERE person_id IN (${PEOPLE}) GROUP BY membership_id HAVING sum(months) > 0 ON CONFLICT DO NOTHING;

  -- Unused cards of a partner that closes are replaced, with real ones.
  UPDATE cards SET used_at = now() WHERE used_at IS NULL AND replaced_at IS NULL
    AND package_id IN (SELECT id FROM packages WHERE person_id IN (${PEOPLE}))`;

/** The releases let the demo share a database with real records, and told the two apart in every shipment. */
export class RetiredDemo1798480000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(RETIRE_DEMO);
  }

  async down(): Promise<void> {
    // The schema is the same, and a retired demo stays retired.
  }
}
