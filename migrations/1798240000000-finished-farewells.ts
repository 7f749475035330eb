import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A farewell mail is now deleted as it finishes. This deletes those that finished before. */
export class FinishedFarewells1798240000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`DELETE FROM outbox WHERE kind = 'account-deleted' AND state <> 'waiting'`);
  }

  /** The schema is unchanged. */
  down(): Promise<void> {
    return Promise.resolve();
  }
}
