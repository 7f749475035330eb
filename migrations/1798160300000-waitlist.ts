import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Waitlist1798160300000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE subscribers
        ADD place integer,
        ADD link_sent_at timestamptz,
        ADD confirmed_at timestamptz,
        ADD invited_at timestamptz;
      CREATE SEQUENCE waitlist_place AS integer;
      CREATE UNIQUE INDEX subscribers_waitlist_email ON subscribers (email) WHERE kind = 'waitlist'`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX subscribers_waitlist_email;
      DROP SEQUENCE waitlist_place;
      ALTER TABLE subscribers DROP place, DROP link_sent_at, DROP confirmed_at, DROP invited_at`);
  }
}
