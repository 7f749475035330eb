import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Redemptions1798610000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE partners ADD counter_since timestamptz;

      CREATE TABLE redemptions (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        card_id uuid NOT NULL CONSTRAINT redemptions_card REFERENCES cards,
        partner_id uuid NOT NULL CONSTRAINT redemptions_partner REFERENCES partners,
        number integer NOT NULL,
        kind text NOT NULL CONSTRAINT redemptions_kind CHECK (kind IN ('taken', 'recorded', 'undone', 'carried')),
        cents integer NOT NULL,
        balance_cents integer NOT NULL CONSTRAINT redemptions_balance CHECK (balance_cents >= 0),
        undoes_id uuid CONSTRAINT redemptions_undone REFERENCES redemptions,
        key uuid,
        at timestamptz NOT NULL,
        CONSTRAINT redemptions_sign CHECK (
          CASE WHEN kind = 'undone' THEN cents < 0 AND undoes_id IS NOT NULL ELSE cents > 0 AND undoes_id IS NULL END)
      );
      CREATE UNIQUE INDEX redemptions_in_turn ON redemptions (card_id, number);
      CREATE UNIQUE INDEX redemptions_once ON redemptions (key, partner_id) WHERE key IS NOT NULL;
      CREATE UNIQUE INDEX redemptions_undone_once ON redemptions (undoes_id) WHERE undoes_id IS NOT NULL;
      CREATE INDEX redemptions_of_partner ON redemptions (partner_id, at);
      CREATE TRIGGER redemptions_append_only BEFORE UPDATE OR DELETE ON redemptions
        EXECUTE FUNCTION refuse_rewrite()`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE redemptions; ALTER TABLE partners DROP counter_since');
  }
}
