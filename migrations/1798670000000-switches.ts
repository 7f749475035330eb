import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Switches1798670000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      'CREATE TABLE switches (name text PRIMARY KEY, is_on boolean NOT NULL, changed_on date NOT NULL)',
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE switches');
  }
}
