import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Skips1798660000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE skipped_months (
        membership_id uuid CONSTRAINT skipped_months_membership REFERENCES memberships ON DELETE CASCADE,
        month text,
        is_final boolean NOT NULL DEFAULT false,
        PRIMARY KEY (membership_id, month)
      );

      ALTER TABLE memberships
        ADD renewal_waits boolean NOT NULL DEFAULT false,
        ADD pause_ends_at timestamptz,
        ADD pause_end_told boolean NOT NULL DEFAULT false,
        ADD CONSTRAINT memberships_pause_end CHECK (pause_ends_at IS NULL OR (pause_ends_at > paused_at) IS TRUE);

      ALTER TABLE stripe_subscriptions ADD put_off_from timestamptz`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE stripe_subscriptions DROP put_off_from;
      ALTER TABLE memberships DROP renewal_waits, DROP pause_ends_at, DROP pause_end_told;
      DROP TABLE skipped_months`);
  }
}
