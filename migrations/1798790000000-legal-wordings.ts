import type { MigrationInterface, QueryRunner } from 'typeorm';

export class LegalWordings1798790000000 implements MigrationInterface {
  /** A club that has people has shown them an earlier release's wording, which no digest matches. */
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE legal_wordings (part text PRIMARY KEY, digest text NOT NULL, changed_on date);
      INSERT INTO legal_wordings (part, digest)
      SELECT unnest(ARRAY['privacy-policy', 'terms-of-service']), '' WHERE EXISTS (SELECT FROM people)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE legal_wordings');
  }
}
