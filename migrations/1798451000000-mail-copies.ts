import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A merge keeps both people's copies of a letter, and a provider's report on one mail counts once. */
export class MailCopies1798451000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE outbox ADD copy integer NOT NULL DEFAULT 0, ADD reported_at timestamptz;
      DROP INDEX outbox_mailing;
      CREATE UNIQUE INDEX outbox_mailing ON outbox (mailing_id, about_id, copy) WHERE mailing_id IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DELETE FROM outbox WHERE copy > 0;
      ALTER TABLE outbox DROP copy, DROP reported_at;
      CREATE UNIQUE INDEX outbox_mailing ON outbox (mailing_id, about_id) WHERE mailing_id IS NOT NULL`);
  }
}
