import type { MigrationInterface, QueryRunner } from 'typeorm';

export class WhoIsDue1798400000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE memberships ADD first_month text;
      UPDATE memberships SET first_month = to_char(since AT TIME ZONE 'America/Los_Angeles', 'YYYY-MM');
      ALTER TABLE memberships
        ADD CONSTRAINT memberships_first_month CHECK ((since IS NULL) = (first_month IS NULL));

      -- A package could leave after its month, so the row's time does not tell which month it was.
      ALTER TABLE ledger ADD package_month text;
      ALTER TABLE ledger DISABLE TRIGGER ledger_append_only;
      UPDATE ledger SET package_month = packages.month FROM packages WHERE source = 'package:' || packages.id;
      ALTER TABLE ledger ENABLE TRIGGER ledger_append_only;
      DROP INDEX ledger_balance;
      CREATE INDEX ledger_balance ON ledger (membership_id, months, at, package_month);

      CREATE TABLE past_pauses (
        id bigserial PRIMARY KEY,
        membership_id uuid NOT NULL CONSTRAINT past_pauses_membership REFERENCES memberships,
        paused_at timestamptz NOT NULL,
        resumed_at timestamptz NOT NULL
      );
      CREATE INDEX past_pauses_of_membership ON past_pauses (membership_id);
      -- Only the mail log knows of the pauses that have ended. One made at Stripe had no mail at its start.
      INSERT INTO past_pauses (membership_id, paused_at, resumed_at)
      SELECT memberships.id, coalesce(previous_at, since), created_at
      FROM (
        SELECT person_id, props, created_at,
          lag(created_at) OVER (PARTITION BY person_id ORDER BY created_at) AS previous_at
        FROM outbox WHERE kind = 'membership-pause'
      ) AS mail JOIN memberships USING (person_id)
      WHERE props ->> 'paused' = 'false' AND since IS NOT NULL;

      CREATE TABLE send_now_hours (month text PRIMARY KEY, at timestamptz NOT NULL);
      -- A run that is under way ahead of its day goes on.
      INSERT INTO send_now_hours (month, at)
      SELECT month, sending_since FROM shipments WHERE sending_since IS NOT NULL AND started_at IS NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE send_now_hours, past_pauses;
      ALTER TABLE ledger DROP package_month;
      CREATE INDEX ledger_balance ON ledger (membership_id, months);
      ALTER TABLE memberships DROP first_month`);
  }
}
