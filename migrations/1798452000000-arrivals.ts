import type { MigrationInterface, QueryRunner } from 'typeorm';

/** How someone found the club outlasts the tab that they signed up in, and a friend's link outlasts a merge. */
export class Arrivals1798452000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE people ADD arrival jsonb;
      ALTER TABLE merged_entries ADD referral_code text;
      CREATE UNIQUE INDEX merged_entries_referral_code ON merged_entries (referral_code)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE people DROP arrival; ALTER TABLE merged_entries DROP referral_code');
  }
}
