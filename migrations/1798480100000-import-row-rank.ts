import type { MigrationInterface, QueryRunner } from 'typeorm';

export class ImportRowRank1798480100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE import_rows RENAME COLUMN turn TO rank');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE import_rows RENAME COLUMN rank TO turn');
  }
}
