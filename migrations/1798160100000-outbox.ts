import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Outbox1798160100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE outbox (
        id uuid PRIMARY KEY,
        kind text NOT NULL,
        priority smallint NOT NULL,
        recipient text NOT NULL,
        about_id uuid,
        about_version integer NOT NULL DEFAULT 0,
        props jsonb NOT NULL,
        message_id text NOT NULL,
        state text NOT NULL,
        capped boolean NOT NULL DEFAULT false,
        hold text,
        attempts integer NOT NULL DEFAULT 0,
        last_answer text,
        due_at timestamptz NOT NULL DEFAULT now(),
        leased_until timestamptz,
        created_at timestamptz NOT NULL DEFAULT now(),
        finished_at timestamptz,
        CONSTRAINT outbox_state CHECK (state IN ('waiting', 'sent', 'failed', 'cancelled', 'withheld'))
      );
      CREATE INDEX outbox_due ON outbox (priority, due_at) WHERE state = 'waiting';
      CREATE INDEX outbox_recipient ON outbox (recipient, kind, created_at);
      CREATE INDEX outbox_about ON outbox (about_id);

      CREATE TABLE mail_workers (
        id uuid PRIMARY KEY,
        seen_at timestamptz NOT NULL,
        reaches_redis boolean NOT NULL
      );

      CREATE TABLE mail_outcomes (
        outcome text PRIMARY KEY,
        total bigint NOT NULL
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE mail_outcomes, mail_workers, outbox');
  }
}
