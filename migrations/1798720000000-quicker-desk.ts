import type { MigrationInterface, QueryRunner } from 'typeorm';

/** NFKD parts a letter from its accents. Letters with a stroke, and ligatures, have no such parts. */
const PLAIN_LETTERS = String.raw`replace(replace(replace(translate(
  regexp_replace(lower(normalize(replace($1, '´', ''), NFKD)), '[\u0300-\u036f\u0027\u0060\u02bb\u02bc\u2018\u2019\u2032]', '', 'g'),
  'đðħıłø', 'ddhilo'), 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe')`;

const SEARCHABLE = 'CREATE OR REPLACE FUNCTION searchable(text) RETURNS text IMMUTABLE STRICT PARALLEL SAFE';

export class QuickerDesk1798720000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // ASCII takes a shorter way to the same result, so the indexes that are built on the function stay right.
    await runner.query(`
      ${SEARCHABLE} LANGUAGE plpgsql AS $$
      BEGIN
        IF octet_length($1) = length($1) THEN
          RETURN replace(replace(lower($1 COLLATE "C"), '''', ''), '\`', '');
        END IF;
        RETURN ${PLAIN_LETTERS};
      END $$;
      CREATE INDEX activity_lines_key ON activity_lines (key);
      CREATE INDEX activity_lines_search ON activity_lines USING gin (searchable(subject) gin_trgm_ops)
        WITH (gin_pending_list_limit = 256);
      CREATE INDEX card_codes_unsent_values ON card_codes (partner_id, value_cents, expires_on)
        WHERE sent_at IS NULL AND withdrawn_at IS NULL;
      CREATE INDEX subscribers_invited ON subscribers (status, person_id, invited_at)
        WHERE kind = 'waitlist' AND status IN ('invited', 'lapsed', 'admitted')`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX activity_lines_key, activity_lines_search, card_codes_unsent_values, subscribers_invited;
      ${SEARCHABLE} LANGUAGE sql AS $$ SELECT ${PLAIN_LETTERS} $$`);
  }
}
