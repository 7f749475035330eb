import type { MigrationInterface, QueryRunner } from 'typeorm';

export class LetterBatches1798240200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE letters
        ADD plan text, ADD send_at timestamptz, ADD expected integer, ADD position text, ADD final_progress jsonb;
      UPDATE letters SET send_at = created_at WHERE state <> 'draft';
      CREATE INDEX outbox_mailing_unsettled ON outbox (mailing_id, state)
        WHERE mailing_id IS NOT NULL AND (state <> 'sent' OR feedback IS NOT NULL)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX outbox_mailing_unsettled;
      ALTER TABLE letters DROP plan, DROP send_at, DROP expected, DROP position, DROP final_progress`);
  }
}
