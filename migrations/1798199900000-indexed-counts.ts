import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The overview counts through indexes, so the tallies and their triggers go. */
export class IndexedCounts1798199900000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP FUNCTION tally_subscribers CASCADE;
      DROP TABLE subscriber_tallies;
      CREATE INDEX subscribers_plans ON subscribers (status, preferred_plan) WHERE kind = 'waitlist';
      CREATE INDEX subscribers_joined ON subscribers (created_at) WHERE kind = 'waitlist' AND status <> 'unconfirmed'`);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('The tallies cannot be brought back. Restore a backup instead.'));
  }
}
