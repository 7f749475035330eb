import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The desk lists the newest members first, and a shipment serves the longest-standing first. */
export class MembersByAge1798370000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE INDEX memberships_since ON memberships (since, person_id)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX memberships_since');
  }
}
