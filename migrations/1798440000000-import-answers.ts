import type { MigrationInterface, QueryRunner } from 'typeorm';

/** An operator's answers about a list, what an erasure and an undo find their rows by, and a count of dead workers. */
export class ImportAnswers1798440000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE work_requests ADD deaths integer NOT NULL DEFAULT 0;
      ALTER TABLE imports ADD answers jsonb NOT NULL DEFAULT '{}', ADD undone_to uuid;
      ALTER TABLE import_rows ADD digest text;
      ALTER TABLE import_faults ADD digests text[];
      CREATE TABLE import_listings (
        import_id uuid NOT NULL CONSTRAINT import_listings_import_fk REFERENCES imports ON DELETE CASCADE,
        digest text NOT NULL,
        reason text NOT NULL,
        PRIMARY KEY (import_id, digest, reason)
      );
      CREATE INDEX import_listings_digest ON import_listings (digest, reason);
      DROP INDEX subscribers_import;
      CREATE INDEX subscribers_import ON subscribers (import_id, id) WHERE import_id IS NOT NULL;
      UPDATE imports SET counts = counts || '{"erased": 0}'`);

    // A draft is read again, with the sheet, columns and order of dates that it had. A column that it left out
    // gets no answer, since that may have been a guess which hid who had unsubscribed.
    await runner.query(`
      UPDATE imports SET state = 'reading', preview = NULL, rows_read = 0,
        answers = jsonb_strip_nulls(jsonb_build_object(
          'sheet', preview->>'sheet',
          'dateOrder', nullif(coalesce(choices->>'dateOrder', preview->>'chosenDateOrder'), '')
        )) || coalesce((
          SELECT jsonb_object_agg('column' || place, field)
          FROM jsonb_array_elements_text(coalesce(choices->'columns', preview->'layout'->'columns'))
            WITH ORDINALITY AS chosen (field, place)
          WHERE field <> ''), '{}')
      WHERE state IN ('reading', 'draft');
      INSERT INTO work_requests (name, due_at)
        SELECT 'import previews', now() WHERE EXISTS (SELECT FROM imports WHERE state = 'reading');
      ALTER TABLE imports DROP choices`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      UPDATE imports SET state = 'reading', preview = NULL, rows_read = 0 WHERE state = 'draft';
      UPDATE imports SET counts = counts - 'erased', state = CASE state WHEN 'stopped' THEN 'done' ELSE state END;
      INSERT INTO work_requests (name, due_at)
        SELECT 'import previews', now() WHERE EXISTS (SELECT FROM imports WHERE state = 'reading');
      DROP INDEX subscribers_import;
      CREATE INDEX subscribers_import ON subscribers (import_id) WHERE import_id IS NOT NULL;
      DROP TABLE import_listings;
      ALTER TABLE import_faults DROP digests;
      ALTER TABLE import_rows DROP digest;
      ALTER TABLE imports ADD choices jsonb, DROP answers, DROP undone_to;
      ALTER TABLE work_requests DROP deaths`);
  }
}
