import type { MigrationInterface, QueryRunner } from 'typeorm';

export class ErasedAddresses1798450000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE former_addresses (
        person_id uuid NOT NULL CONSTRAINT former_addresses_person_fk REFERENCES people ON DELETE CASCADE,
        digest text NOT NULL,
        PRIMARY KEY (person_id, digest)
      );
      CREATE TABLE erased_addresses (digest text PRIMARY KEY)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE former_addresses, erased_addresses');
  }
}
