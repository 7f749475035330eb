import type { MigrationInterface, QueryRunner } from 'typeorm';

export class DeskRules1798310000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE desk_rules (
        id integer PRIMARY KEY CONSTRAINT desk_rules_single CHECK (id = 1),
        requires_second_factor boolean NOT NULL DEFAULT false
      );
      INSERT INTO desk_rules (id) VALUES (1)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE desk_rules');
  }
}
