import type { MigrationInterface, QueryRunner } from 'typeorm';

/** For the desk's lists and searches that would otherwise read a whole table. */
export class LongLists1798160800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE INDEX subscribers_applied ON subscribers (created_at) WHERE kind = 'application';
      CREATE INDEX outbox_kind ON outbox (kind, created_at);
      CREATE INDEX accounts_search ON accounts USING gin (email gin_trgm_ops) WITH (gin_pending_list_limit = 256)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX subscribers_applied, outbox_kind, accounts_search');
  }
}
