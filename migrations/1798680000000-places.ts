import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Places1798680000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE enrollment (
        id boolean PRIMARY KEY DEFAULT true CONSTRAINT enrollment_one_row CHECK (id),
        places integer NOT NULL CONSTRAINT enrollment_places CHECK (places >= 0),
        message text NOT NULL
      );
      INSERT INTO enrollment (places, message) VALUES (0, '');

      ALTER TABLE subscribers ADD reserved_until timestamptz;
      CREATE INDEX subscribers_reservations ON subscribers (reserved_until)
        WHERE status = 'invited' AND reserved_until IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE enrollment;
      ALTER TABLE subscribers DROP reserved_until;
      UPDATE subscribers SET status = 'invited' WHERE status = 'lapsed'`);
  }
}
