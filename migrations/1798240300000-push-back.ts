import type { MigrationInterface, QueryRunner } from 'typeorm';

export class PushBack1798240300000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE mail_channels (
        name text PRIMARY KEY,
        per_second double precision,
        slowed_at timestamptz,
        refusing_since timestamptz,
        paused_at timestamptz,
        fault text,
        answer text,
        probe_id uuid,
        probed_at timestamptz
      );

      -- Packages now go between notices and letters.
      UPDATE outbox SET priority = 5 WHERE priority = 4 AND state IN ('waiting', 'failed');

      ALTER TABLE outbox ADD refusal text, ADD refused_at timestamptz, ADD strikes integer NOT NULL DEFAULT 0;
      CREATE INDEX outbox_refusal ON outbox (refusal, refused_at) WHERE refusal IS NOT NULL;
      CREATE INDEX outbox_sent ON outbox (priority, finished_at) WHERE state = 'sent';
      DROP INDEX outbox_due;
      CREATE INDEX outbox_due ON outbox (priority, created_at, due_at) WHERE state = 'waiting'`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      UPDATE outbox SET priority = 4 WHERE priority = 5;
      DROP INDEX outbox_due, outbox_sent;
      CREATE INDEX outbox_due ON outbox (priority, due_at) WHERE state = 'waiting';
      ALTER TABLE outbox DROP refusal, DROP refused_at, DROP strikes;
      DROP TABLE mail_channels`);
  }
}
