import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Letters1798160500000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE letters (
        id uuid PRIMARY KEY,
        subject text NOT NULL,
        body text NOT NULL,
        audience text NOT NULL,
        places integer NOT NULL,
        state text NOT NULL DEFAULT 'draft',
        recipients integer NOT NULL DEFAULT 0,
        created_at timestamptz NOT NULL DEFAULT now()
      );

      CREATE TABLE mailings (
        id uuid PRIMARY KEY,
        props jsonb NOT NULL
      );
      ALTER TABLE outbox ADD mailing_id uuid;
      CREATE UNIQUE INDEX outbox_mailing ON outbox (mailing_id, about_id) WHERE mailing_id IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE outbox DROP mailing_id; DROP TABLE mailings, letters');
  }
}
