import type { MigrationInterface, QueryRunner } from 'typeorm';

export class DataKey1798205000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE data_key (
        id integer PRIMARY KEY CONSTRAINT data_key_single CHECK (id = 1),
        wrapped text[] NOT NULL
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE data_key');
  }
}
