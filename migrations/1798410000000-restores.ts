import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Restores1798410000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE database_mark (
        id integer PRIMARY KEY CONSTRAINT database_mark_single CHECK (id = 1),
        club_id uuid NOT NULL DEFAULT gen_random_uuid(),
        table_oid bigint NOT NULL,
        written_by text NOT NULL,
        cluster text,
        branch text,
        postgres_started_at timestamptz NOT NULL,
        seen_at timestamptz NOT NULL
      );
      CREATE TABLE restores (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        cause text NOT NULL,
        data_from timestamptz NOT NULL,
        answers jsonb NOT NULL DEFAULT '{}',
        noticed_at timestamptz NOT NULL DEFAULT now(),
        released_at timestamptz
      );

      -- Some hosts forbid what these two read, or lack it. Both then give NULL.
      CREATE FUNCTION cluster_id() RETURNS text LANGUAGE plpgsql STABLE AS $$ BEGIN
        RETURN (SELECT system_identifier::text FROM pg_control_system());
      EXCEPTION WHEN OTHERS THEN RETURN NULL;
      END $$;
      CREATE FUNCTION database_branch() RETURNS text LANGUAGE plpgsql STABLE AS $$ BEGIN
        -- A WAL file's name begins with the timeline. pg_control has it only after the next checkpoint.
        RETURN left(pg_walfile_name(pg_current_wal_insert_lsn()), 8) || '/'
          || (SELECT oid FROM pg_database WHERE datname = current_database());
      EXCEPTION WHEN OTHERS THEN RETURN NULL;
      END $$;

      CREATE TABLE receipts (
        id uuid PRIMARY KEY,
        number integer NOT NULL,
        state text NOT NULL CONSTRAINT receipts_state CHECK (state IN ('settled', 'awaited', 'taken-back')),
        previous_id uuid,
        card_ids uuid[] NOT NULL DEFAULT '{}',
        packages jsonb,
        issued_at timestamptz
      );
      CREATE INDEX receipts_number ON receipts (number);

      CREATE TABLE spent_codes (digest text PRIMARY KEY);
      CREATE TABLE set_asides (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        partner_id uuid NOT NULL CONSTRAINT set_asides_partner REFERENCES partners ON DELETE CASCADE,
        cause text NOT NULL,
        at timestamptz NOT NULL,
        settled_at timestamptz
      );
      ALTER TABLE card_codes ADD set_aside_id uuid CONSTRAINT card_codes_set_aside REFERENCES set_asides;
      CREATE INDEX card_codes_of_set_aside ON card_codes (set_aside_id) WHERE set_aside_id IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE card_codes DROP set_aside_id;
      DROP TABLE set_asides, spent_codes, receipts, restores, database_mark;
      DROP FUNCTION cluster_id, database_branch`);
  }
}
