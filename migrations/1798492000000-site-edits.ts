import type { MigrationInterface, QueryRunner } from 'typeorm';

export class SiteEdits1798492000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE site_edits (
        part text NOT NULL,
        slug text NOT NULL,
        texts jsonb NOT NULL DEFAULT '{}',
        photo jsonb,
        position integer,
        is_hidden boolean NOT NULL DEFAULT false,
        changed_on date,
        PRIMARY KEY (part, slug)
      );
      CREATE TABLE site_pictures (
        part text NOT NULL,
        slug text NOT NULL,
        path text NOT NULL,
        bytes bytea NOT NULL,
        PRIMARY KEY (part, slug, path),
        CONSTRAINT site_pictures_edit FOREIGN KEY (part, slug) REFERENCES site_edits (part, slug) ON DELETE CASCADE
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE site_pictures, site_edits');
  }
}
