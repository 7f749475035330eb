import type { MigrationInterface, QueryRunner } from 'typeorm';

/** What each partner's till scans, and how their lists of cards are read. */
export class PartnersTillsAndLists1798430000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE partners
        ADD till_scans text NOT NULL DEFAULT 'code'
          CONSTRAINT partners_till_scans CHECK (till_scans IN ('code', 'square', 'nothing')),
        ADD list_answers jsonb NOT NULL DEFAULT '{}'`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE partners DROP till_scans, DROP list_answers');
  }
}
