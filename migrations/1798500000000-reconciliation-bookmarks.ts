import type { MigrationInterface, QueryRunner } from 'typeorm';

export class ReconciliationBookmarks1798500000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE stripe_tasks ADD bookmark jsonb');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      UPDATE stripe_tasks SET type = 'reconciliation' WHERE type = 'reconciliation-page';
      ALTER TABLE stripe_tasks DROP bookmark`);
  }
}
