import type { MigrationInterface, QueryRunner } from 'typeorm';

/** What the desk needs to stay quick however long the lists get, and its record of actions. */
export class Desk1798160600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // A search reads a GIN index's pending list whole, so the list is kept short.
    await runner.query(`
      CREATE TABLE operator_actions (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        operator text NOT NULL,
        action text NOT NULL,
        subject_id uuid,
        at timestamptz NOT NULL DEFAULT now()
      );
      CREATE INDEX operator_actions_at ON operator_actions (at);

      CREATE EXTENSION IF NOT EXISTS pg_trgm;
      CREATE INDEX subscribers_search ON subscribers USING gin (
        (name || ' ' || email || ' ' || coalesce((metadata->>'restaurant_name') || ' ' || (metadata->>'full_address'), zip))
        gin_trgm_ops
      ) WITH (gin_pending_list_limit = 256);
      CREATE INDEX subscribers_applications ON subscribers (status, created_at) WHERE kind = 'application';
      CREATE INDEX subscribers_line ON subscribers (place, created_at) WHERE kind = 'waitlist';
      CREATE INDEX subscribers_line_by_status ON subscribers (status, place, created_at) WHERE kind = 'waitlist';

      CREATE INDEX outbox_search ON outbox USING gin (recipient gin_trgm_ops) WITH (gin_pending_list_limit = 256);
      CREATE INDEX outbox_created ON outbox (created_at);
      CREATE INDEX outbox_not_sent ON outbox (state, created_at) WHERE state <> 'sent'`);

    // Triggers only append, so sign-ups never wait on one another for a shared row.
    await runner.query(`
      CREATE TABLE subscriber_tallies (
        kind text NOT NULL,
        status text NOT NULL,
        plan text,
        day date,
        change integer NOT NULL
      );
      CREATE FUNCTION tally_subscribers() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        INSERT INTO subscriber_tallies
        SELECT kind, status, CASE WHEN kind = 'waitlist' THEN preferred_plan END,
          (created_at AT TIME ZONE 'America/Los_Angeles')::date, count(*) * TG_ARGV[0]::int
        FROM changed GROUP BY 1, 2, 3, 4;
        RETURN NULL;
      END $$;
      CREATE TRIGGER tally_inserted AFTER INSERT ON subscribers
        REFERENCING NEW TABLE AS changed EXECUTE FUNCTION tally_subscribers('1');
      CREATE TRIGGER tally_updated_to AFTER UPDATE ON subscribers
        REFERENCING NEW TABLE AS changed EXECUTE FUNCTION tally_subscribers('1');
      CREATE TRIGGER tally_updated_from AFTER UPDATE ON subscribers
        REFERENCING OLD TABLE AS changed EXECUTE FUNCTION tally_subscribers('-1');
      CREATE TRIGGER tally_deleted AFTER DELETE ON subscribers
        REFERENCING OLD TABLE AS changed EXECUTE FUNCTION tally_subscribers('-1');

      INSERT INTO subscriber_tallies
      SELECT kind, status, CASE WHEN kind = 'waitlist' THEN preferred_plan END,
        (created_at AT TIME ZONE 'America/Los_Angeles')::date, count(*)
      FROM subscribers GROUP BY 1, 2, 3, 4`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP FUNCTION tally_subscribers CASCADE;
      DROP TABLE subscriber_tallies, operator_actions;
      DROP INDEX subscribers_search, subscribers_applications, subscribers_line, subscribers_line_by_status,
        outbox_search, outbox_created, outbox_not_sent`);
  }
}
