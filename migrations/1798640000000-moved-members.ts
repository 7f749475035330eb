import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Imports of members, and what each made of each member. */
export class MovedMembers1798640000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE imports ADD members jsonb, ADD member_preview jsonb;
      CREATE TABLE moved_members (
        membership_id uuid NOT NULL CONSTRAINT moved_members_membership REFERENCES memberships ON DELETE CASCADE,
        version integer NOT NULL,
        import_id uuid NOT NULL CONSTRAINT moved_members_import REFERENCES imports,
        sources jsonb NOT NULL,
        plan_id text,
        paid_cents integer,
        paid_months integer,
        customer_ids text[] NOT NULL,
        opening jsonb NOT NULL,
        ledger_at bigint NOT NULL,
        replaced jsonb NOT NULL,
        was_in_line boolean NOT NULL,
        told_at timestamptz,
        PRIMARY KEY (membership_id, version)
      );
      CREATE INDEX moved_members_of_import ON moved_members (import_id)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE moved_members;
      DELETE FROM imports WHERE members IS NOT NULL AND started_at IS NULL;
      ALTER TABLE imports DROP members, DROP member_preview`);
  }
}
