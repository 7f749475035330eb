import type { MigrationInterface, QueryRunner } from 'typeorm';

export class DoNotMail1798240100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE do_not_mail (
        digest text NOT NULL,
        reason text NOT NULL CONSTRAINT do_not_mail_reason CHECK (reason IN ('bounce', 'complaint', 'unsubscribed')),
        email text CONSTRAINT do_not_mail_email_fk REFERENCES people (email) ON DELETE SET NULL ON UPDATE SET NULL,
        source text NOT NULL,
        listed_at timestamptz NOT NULL,
        lifted_at timestamptz,
        PRIMARY KEY (digest, reason)
      );
      CREATE INDEX do_not_mail_email ON do_not_mail (email);

      CREATE TABLE sns_confirmations (topic text PRIMARY KEY, link text NOT NULL, received_at timestamptz NOT NULL);

      ALTER TABLE outbox ADD feedback text, ALTER created_at SET DEFAULT clock_timestamp();
      CREATE INDEX outbox_feedback ON outbox (feedback, created_at) WHERE feedback IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE outbox DROP feedback, ALTER created_at SET DEFAULT now();
      DROP TABLE sns_confirmations, do_not_mail`);
  }
}
