import type { MigrationInterface, QueryRunner } from 'typeorm';

export class MergedPeople1798300500000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE merged_people (
        id uuid PRIMARY KEY,
        person_id uuid NOT NULL CONSTRAINT merged_people_person_fk REFERENCES people ON DELETE CASCADE
      );
      CREATE INDEX merged_people_person ON merged_people (person_id)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE merged_people');
  }
}
