import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Wallet1798631000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE partners ADD neighborhood text NOT NULL DEFAULT '';
      ALTER TABLE cards ADD noted_cents integer CONSTRAINT cards_noted_cents CHECK (noted_cents > 0)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE partners DROP neighborhood; ALTER TABLE cards DROP noted_cents');
  }
}
