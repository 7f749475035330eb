import type { MigrationInterface, QueryRunner } from 'typeorm';

const actors = (
  kinds: string,
): string => `ALTER TABLE activity_lines DROP CONSTRAINT activity_lines_actor_kind,
  ADD CONSTRAINT activity_lines_actor_kind CHECK (actor IN (${kinds}))`;

export class ReturnsAndCommands1798771000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE memberships ADD place_asked_at timestamptz, ADD place_kept_until timestamptz;
      ALTER TABLE stripe_tasks ADD has_no_customer boolean NOT NULL DEFAULT false;
      ${actors(`'operator', 'member', 'counter', 'stripe', 'club', 'command'`)}`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE memberships DROP place_asked_at, DROP place_kept_until;
      ALTER TABLE stripe_tasks DROP has_no_customer;
      UPDATE activity_lines SET actor = 'club' WHERE actor = 'command';
      ${actors(`'operator', 'member', 'counter', 'stripe', 'club'`)}`);
  }
}
