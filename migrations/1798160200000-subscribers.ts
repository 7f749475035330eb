import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Subscribers1798160200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE subscribers (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        kind text NOT NULL,
        status text NOT NULL,
        name text NOT NULL,
        email text NOT NULL,
        zip text NOT NULL,
        preferred_plan text NOT NULL,
        marketing_consent boolean NOT NULL,
        consent_log jsonb NOT NULL DEFAULT '[]',
        metadata jsonb,
        fingerprint text,
        notes text,
        decided_at timestamptz,
        created_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE INDEX subscribers_kind ON subscribers (kind);
      CREATE UNIQUE INDEX subscribers_open_application ON subscribers (fingerprint)
        WHERE kind = 'application' AND decided_at IS NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE subscribers');
  }
}
