import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Jobs1798210000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE job_leases (
        name text PRIMARY KEY,
        holder uuid NOT NULL,
        expires_at timestamptz NOT NULL
      );
      CREATE TABLE schedule_runs (
        name text,
        due_at timestamptz,
        finished_at timestamptz NOT NULL DEFAULT now(),
        PRIMARY KEY (name, due_at)
      );
      CREATE TABLE work_requests (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        name text NOT NULL,
        due_at timestamptz NOT NULL
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE work_requests, schedule_runs, job_leases');
  }
}
