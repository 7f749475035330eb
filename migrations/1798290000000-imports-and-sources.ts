import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Lists that operators bring, where each waitlist entry came from, and the links that people share. */
export class ImportsAndSources1798290000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE imports (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        name text NOT NULL,
        state text NOT NULL,
        file bytea,
        preview jsonb,
        choices jsonb,
        rows_read integer NOT NULL DEFAULT 0,
        refusal text NOT NULL DEFAULT '',
        headings jsonb NOT NULL DEFAULT '[]',
        consent text NOT NULL DEFAULT '',
        total integer NOT NULL DEFAULT 0,
        counts jsonb NOT NULL,
        removed integer NOT NULL DEFAULT 0,
        spared integer NOT NULL DEFAULT 0,
        created_at timestamptz NOT NULL DEFAULT now(),
        started_at timestamptz,
        finished_at timestamptz
      );
      CREATE TABLE import_rows (
        import_id uuid NOT NULL CONSTRAINT import_rows_import_fk REFERENCES imports ON DELETE CASCADE,
        key text NOT NULL,
        turn bigint NOT NULL,
        line integer NOT NULL,
        outcome smallint NOT NULL,
        agreed boolean NOT NULL,
        listed jsonb NOT NULL,
        PRIMARY KEY (import_id, key)
      );
      CREATE INDEX import_rows_order ON import_rows (import_id, turn, line);
      CREATE TABLE import_faults (
        import_id uuid NOT NULL CONSTRAINT import_faults_import_fk REFERENCES imports ON DELETE CASCADE,
        line integer NOT NULL,
        reason text NOT NULL,
        cells jsonb NOT NULL,
        PRIMARY KEY (import_id, line)
      )`);

    await runner.query(`
      CREATE FUNCTION new_referral_code() RETURNS text LANGUAGE sql
        AS 'SELECT left(md5(gen_random_uuid()::text), 16)';
      ALTER TABLE subscribers
        ADD import_id uuid CONSTRAINT subscribers_import_fk REFERENCES imports,
        ADD source text DEFAULT '',
        ADD referral_code text DEFAULT new_referral_code(),
        ADD referrer_id uuid CONSTRAINT subscribers_referrer_fk REFERENCES subscribers ON DELETE SET NULL;
      CREATE INDEX subscribers_import ON subscribers (import_id) WHERE import_id IS NOT NULL;
      CREATE INDEX subscribers_sources ON subscribers (source, status) WHERE kind = 'waitlist';
      CREATE UNIQUE INDEX subscribers_referral_code ON subscribers (referral_code) WHERE kind = 'waitlist';
      CREATE INDEX subscribers_referrer ON subscribers (referrer_id) WHERE referrer_id IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE subscribers DROP import_id, DROP source, DROP referral_code, DROP referrer_id;
      DROP FUNCTION new_referral_code;
      DROP TABLE import_faults, import_rows, imports`);
  }
}
