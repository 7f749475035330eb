import type { MigrationInterface, QueryRunner } from 'typeorm';

/** `restore` leaves this comment on the table of migrations, since a backup of 1.0.0 has no mark to give it away. */
export const RESTORED = 'Restored from a backup';

export class Backups1798630000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE TABLE backups (made_at timestamptz PRIMARY KEY)');
    // A mark that fits no table begins the hold. Such a backup is at least as new as its last mail.
    await runner.query(
      `INSERT INTO database_mark (id, table_oid, written_by, postgres_started_at, seen_at)
       SELECT 1, 0, '', pg_postmaster_start_time(), coalesce((SELECT max(created_at) FROM outbox), now())
       WHERE obj_description('migrations'::regclass, 'pg_class') = $1 ON CONFLICT DO NOTHING`,
      [RESTORED],
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE backups');
  }
}
