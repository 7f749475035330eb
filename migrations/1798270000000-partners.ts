import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Partners1798270000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE partners (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        name text NOT NULL,
        category text NOT NULL
          CONSTRAINT partners_category CHECK (category IN ('featured', 'carts', 'favorites')),
        blurb text NOT NULL,
        address text NOT NULL,
        website text NOT NULL,
        how_to_use text NOT NULL,
        state text NOT NULL DEFAULT 'active'
          CONSTRAINT partners_state CHECK (state IN ('active', 'paused', 'closed')),
        published boolean NOT NULL,
        photo jsonb,
        revision integer NOT NULL DEFAULT 1,
        application_id uuid CONSTRAINT partners_application REFERENCES subscribers ON DELETE SET NULL,
        person_id uuid CONSTRAINT partners_person REFERENCES people,
        created_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE UNIQUE INDEX partners_of_application ON partners (application_id);
      CREATE UNIQUE INDEX partners_name_and_address ON partners (lower(name), lower(address));
      CREATE INDEX partners_of_person ON partners (person_id);

      CREATE TABLE partner_photos (
        partner_id uuid CONSTRAINT partner_photos_partner REFERENCES partners ON DELETE CASCADE,
        file text,
        version text NOT NULL,
        bytes bytea NOT NULL,
        PRIMARY KEY (partner_id, file)
      );

      CREATE TABLE code_batches (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        partner_id uuid NOT NULL CONSTRAINT code_batches_partner REFERENCES partners ON DELETE CASCADE,
        made_by_club boolean NOT NULL,
        damaged integer NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX code_batches_of_partner ON code_batches (partner_id);

      CREATE TABLE card_codes (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        partner_id uuid NOT NULL CONSTRAINT card_codes_partner REFERENCES partners,
        batch_id uuid NOT NULL CONSTRAINT card_codes_batch REFERENCES code_batches,
        number integer NOT NULL,
        digest text NOT NULL,
        code text NOT NULL,
        pin text,
        link text,
        value_cents integer NOT NULL CONSTRAINT card_codes_value CHECK (value_cents > 0),
        expires_on date,
        sent_at timestamptz,
        withdrawn_at timestamptz,
        CONSTRAINT card_codes_sent_or_withdrawn CHECK (sent_at IS NULL OR withdrawn_at IS NULL)
      );
      CREATE UNIQUE INDEX card_codes_number ON card_codes (partner_id, number);
      CREATE UNIQUE INDEX card_codes_once ON card_codes (partner_id, digest) WHERE withdrawn_at IS NULL;
      CREATE INDEX card_codes_digest ON card_codes (digest);
      CREATE INDEX card_codes_of_batch ON card_codes (batch_id, number);
      CREATE INDEX card_codes_unsent ON card_codes (partner_id, expires_on, number)
        WHERE sent_at IS NULL AND withdrawn_at IS NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE card_codes, code_batches, partner_photos, partners');
  }
}
