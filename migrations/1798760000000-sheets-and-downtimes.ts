import type { MigrationInterface, QueryRunner } from 'typeorm';

export class SheetsAndDowntimes1798760000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // Before counters, a sheet was a partner's only way to know the club's codes.
    await runner.query(`
      ALTER TABLE partners ADD keeps_sheet boolean NOT NULL DEFAULT false;
      UPDATE partners SET keeps_sheet = true
      WHERE counter_since IS NULL AND id IN (SELECT partner_id FROM code_batches WHERE made_by_club);
      CREATE TABLE downtimes (began_at timestamptz PRIMARY KEY, ended_at timestamptz NOT NULL)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE downtimes; ALTER TABLE partners DROP keeps_sheet');
  }
}
