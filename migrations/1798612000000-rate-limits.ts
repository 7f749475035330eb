import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A counter is a partner's phone, so the limits' table takes a name of its own. */
export class RateLimits1798612000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      'ALTER TABLE counters RENAME TO rate_limits; ALTER INDEX counters_pkey RENAME TO rate_limits_pkey',
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'ALTER TABLE rate_limits RENAME TO counters; ALTER INDEX rate_limits_pkey RENAME TO counters_pkey',
    );
  }
}
