import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A code is unique in the whole club, where it was unique for each partner. */
export class CodesOnce1798340000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // Of the copies of a code, one that was sent stays, or else any. The other unsent ones are withdrawn.
    // A second sent copy is in a member's hands, so it only gets a digest of its own.
    await runner.query(`
      UPDATE card_codes SET
        withdrawn_at = CASE WHEN sent_at IS NULL THEN now() END,
        digest = CASE WHEN sent_at IS NULL THEN digest ELSE digest || id END
      WHERE id IN (
        SELECT id FROM (
          SELECT id, row_number() OVER (PARTITION BY digest ORDER BY sent_at, id) AS nth
          FROM card_codes WHERE withdrawn_at IS NULL
        ) AS copies WHERE nth > 1
      );
      DROP INDEX card_codes_once;
      CREATE UNIQUE INDEX card_codes_once ON card_codes (digest) WHERE withdrawn_at IS NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX card_codes_once;
      CREATE UNIQUE INDEX card_codes_once ON card_codes (partner_id, digest) WHERE withdrawn_at IS NULL`);
  }
}
