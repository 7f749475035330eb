import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Sessions that are already open get their whole lifetime from now, so the upgrade signs nobody out. */
export class SessionAge1798320000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE sessions ADD COLUMN lifetime_from timestamptz NOT NULL DEFAULT now()');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE sessions DROP COLUMN lifetime_from');
  }
}
