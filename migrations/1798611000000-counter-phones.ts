import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CounterPhones1798611000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE counter_phones (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        partner_id uuid NOT NULL CONSTRAINT counter_phones_partner REFERENCES partners ON DELETE CASCADE,
        person_id uuid CONSTRAINT counter_phones_person REFERENCES people,
        invited_at timestamptz NOT NULL DEFAULT now(),
        token_digest text,
        browser text,
        added_at timestamptz,
        last_used_at timestamptz,
        wrong_codes integer NOT NULL DEFAULT 0,
        wrong_codes_until timestamptz,
        removed_at timestamptz
      );
      CREATE INDEX counter_phones_of_partner ON counter_phones (partner_id);
      CREATE INDEX counter_phones_of_person ON counter_phones (person_id);
      CREATE UNIQUE INDEX counter_phones_token ON counter_phones (token_digest);

      ALTER TABLE redemptions ADD phone_id uuid CONSTRAINT redemptions_phone REFERENCES counter_phones`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE redemptions DROP phone_id; DROP TABLE counter_phones');
  }
}
