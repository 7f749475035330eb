import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Consent moves from a JSON column to an append-only table. */
export class Consents1798200100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE consents (
        id bigserial PRIMARY KEY,
        subscriber_id uuid NOT NULL CONSTRAINT consents_subscriber_fk REFERENCES subscribers ON DELETE CASCADE,
        topic text NOT NULL CONSTRAINT consents_topic CHECK (topic IN ('news', 'partner-updates')),
        given boolean NOT NULL,
        wording text NOT NULL,
        source text NOT NULL,
        at timestamptz NOT NULL DEFAULT now()
      );
      CREATE INDEX consents_subscriber ON consents (subscriber_id);

      INSERT INTO consents (subscriber_id, topic, given, wording, source, at)
      SELECT id, CASE kind WHEN 'application' THEN 'partner-updates' ELSE 'news' END, given, wording,
        CASE
          WHEN kind = 'application' AND given THEN 'The application form'
          WHEN kind = 'application' THEN 'An operator'
          WHEN wording = 'Unsubscribe from club news' THEN 'An unsubscribe link'
          ELSE 'Their waitlist page'
        END, at
      FROM subscribers,
        ROWS FROM (jsonb_to_recordset(consent_log) AS (given boolean, wording text, at timestamptz)) WITH ORDINALITY
      ORDER BY id, ordinality;
      ALTER TABLE subscribers DROP consent_log`);

    // A row can be deleted by an erasure, or handed to another entry by a merge, but never rewritten.
    await runner.query(`
      CREATE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
      END $$;
      CREATE TRIGGER consents_append_only BEFORE UPDATE OF topic, given, wording, source, at ON consents
        EXECUTE FUNCTION refuse_rewrite()`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE subscribers ADD consent_log jsonb NOT NULL DEFAULT '[]';
      UPDATE subscribers SET consent_log = log FROM (
        SELECT subscriber_id, jsonb_agg(jsonb_build_object('given', given, 'wording', wording, 'at', at) ORDER BY at, id) AS log
        FROM consents GROUP BY subscriber_id
      ) AS logs WHERE subscriber_id = subscribers.id;
      DROP TABLE consents;
      DROP FUNCTION refuse_rewrite`);
  }
}
