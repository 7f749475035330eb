import type { MigrationInterface, QueryRunner } from 'typeorm';

const SUBSCRIBER_TEXT = `name || ' ' || email || ' ' || coalesce((metadata->>'restaurant_name') || ' ' || (metadata->>'full_address'), zip)`;

/** A search reads a GIN index's pending list whole, so the list is kept short. */
const searchIndex = (table: string, expression: string): string => `
  DROP INDEX IF EXISTS ${table}_search;
  CREATE INDEX ${table}_search ON ${table} USING gin ((${expression}) gin_trgm_ops) WITH (gin_pending_list_limit = 256);`;

/** Searches ignore case, accents and apostrophes. It takes no extension, which a managed Postgres might refuse. */
export class Search1798200200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // NFKD parts a letter from its accents. Letters with a stroke, and ligatures, have no such parts.
    await runner.query(String.raw`
      CREATE FUNCTION searchable(text) RETURNS text LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE AS $$
        SELECT replace(replace(replace(translate(
          regexp_replace(lower(normalize(replace($1, '´', ''), NFKD)), '[\u0300-\u036f\u0027\u0060\u02bb\u02bc\u2018\u2019\u2032]', '', 'g'),
          'đðħıłø', 'ddhilo'), 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe')
      $$`);
    await runner.query(
      searchIndex('people', `searchable(name || ' ' || email || ' ' || keywords)`) +
        searchIndex('subscribers', `searchable(${SUBSCRIBER_TEXT})`) +
        searchIndex('accounts', 'searchable(email)') +
        searchIndex('outbox', 'searchable(recipient)'),
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP FUNCTION searchable CASCADE');
    await runner.query(
      searchIndex('subscribers', SUBSCRIBER_TEXT) +
        searchIndex('accounts', 'email') +
        searchIndex('outbox', 'recipient'),
    );
  }
}
