import type { MigrationInterface, QueryRunner } from 'typeorm';

export class LostUntil1798770000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE restores ADD lost_until timestamptz;
      UPDATE restores SET lost_until = noticed_at;
      ALTER TABLE restores ALTER lost_until SET NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE restores DROP lost_until');
  }
}
