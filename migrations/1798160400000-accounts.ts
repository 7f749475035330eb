import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Accounts1798160400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE accounts (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        email text NOT NULL,
        role text NOT NULL DEFAULT 'member',
        password_hash text,
        password_version integer NOT NULL DEFAULT 0,
        link_version integer NOT NULL DEFAULT 0,
        pending_email text,
        totp_secret text,
        totp_step integer NOT NULL DEFAULT 0,
        recovery_digests text[] NOT NULL DEFAULT '{}',
        created_at timestamptz NOT NULL DEFAULT now(),
        CONSTRAINT accounts_role CHECK (role IN ('member', 'operator'))
      );
      CREATE UNIQUE INDEX accounts_email ON accounts (email);
      CREATE INDEX accounts_created ON accounts (created_at);
      CREATE INDEX accounts_operators ON accounts (role) WHERE role = 'operator';

      CREATE TABLE sign_ups (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        email text NOT NULL,
        password_hash text NOT NULL,
        browser_key uuid NOT NULL,
        asked_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE UNIQUE INDEX sign_ups_email ON sign_ups (email);

      CREATE TABLE sessions (
        sid text PRIMARY KEY,
        sess jsonb NOT NULL,
        expire timestamptz NOT NULL,
        id uuid NOT NULL DEFAULT gen_random_uuid(),
        created_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE INDEX sessions_account ON sessions ((sess ->> 'accountId'))`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE sessions, sign_ups, accounts');
  }
}
