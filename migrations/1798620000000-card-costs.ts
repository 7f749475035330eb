import type { MigrationInterface, QueryRunner } from 'typeorm';
import { DEMO_PARTNERS } from './1798480000000-retired-demo.js';

const dayOf = (instant: string): string => `(${instant} AT TIME ZONE 'America/Los_Angeles')::date`;

/** Adds these codes to their lots or, with a sign of -1, takes them out. */
const tally = (codes: string, sign: string): string => `
  INSERT INTO code_lots AS lot (batch_id, expires_on, fate, left_on, cards, value_cents)
  SELECT batch_id, coalesce(expires_on, 'infinity'),
    CASE WHEN sent_at IS NOT NULL THEN 'sent' WHEN set_aside_id IS NOT NULL THEN 'set-aside'
      WHEN withdrawn_at IS NOT NULL THEN 'withdrawn' ELSE 'unsent' END,
    coalesce(${dayOf('coalesce(sent_at, withdrawn_at)')}, 'infinity'), count(*) * ${sign}, sum(value_cents) * ${sign}
  FROM ${codes} GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4
  ON CONFLICT (batch_id, expires_on, fate, left_on)
  DO UPDATE SET cards = lot.cards + excluded.cards, value_cents = lot.value_cents + excluded.value_cents`;

const trigger = (name: string, event: string, rows: 'OLD' | 'NEW'): string => `
  CREATE TRIGGER card_codes_${name} AFTER ${event} ON card_codes REFERENCING ${rows} TABLE AS changed
    EXECUTE FUNCTION tally_code_lots('${rows === 'OLD' ? -1 : 1}')`;

/** A partner was still open when its last card left. */
const LAST_SENT = 'SELECT max(sent_at) FROM card_codes WHERE partner_id = partners.id';

const DEMO_BATCHES = `SELECT id FROM code_batches WHERE partner_id IN (${DEMO_PARTNERS})`;

/** The demo's cards cost nothing in any month, and nobody was paid for them. It is safe to repeat. */
export const RETIRE_DEMO_COSTS = `
  DELETE FROM batch_terms WHERE batch_id IN (${DEMO_BATCHES});
  INSERT INTO batch_terms (batch_id, cost_cents, payable) SELECT id, 0, 'bought' FROM (${DEMO_BATCHES}) AS batch;
  INSERT INTO payouts (partner_id, cents, note, reverses_id, at)
  SELECT partner_id, -cents, note, id, at FROM payouts WHERE partner_id IN (${DEMO_PARTNERS}) AND cents > 0
  ON CONFLICT DO NOTHING`;

export class CardCosts1798620000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE batch_terms (
        id serial PRIMARY KEY,
        batch_id uuid NOT NULL CONSTRAINT batch_terms_batch REFERENCES code_batches ON DELETE CASCADE,
        cost_cents integer NOT NULL CONSTRAINT batch_terms_cost CHECK (cost_cents >= 0),
        payable text NOT NULL CONSTRAINT batch_terms_payable CHECK (payable IN ('bought', 'sent', 'redeemed')),
        corrected_on date
      );
      CREATE INDEX batch_terms_of_batch ON batch_terms (batch_id, id);
      CREATE UNIQUE INDEX batch_terms_one_first ON batch_terms (batch_id) WHERE corrected_on IS NULL;
      CREATE TRIGGER batch_terms_append_only BEFORE UPDATE ON batch_terms EXECUTE FUNCTION refuse_rewrite();

      CREATE TABLE code_lots (
        batch_id uuid CONSTRAINT code_lots_batch REFERENCES code_batches ON DELETE CASCADE,
        expires_on date,
        fate text,
        left_on date,
        cards integer NOT NULL,
        value_cents bigint NOT NULL,
        PRIMARY KEY (batch_id, expires_on, fate, left_on)
      );
      ${tally('card_codes', '1')};
      CREATE FUNCTION tally_code_lots() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        ${tally('changed', 'TG_ARGV[0]::int')};
        RETURN NULL;
      END $$;
      ${trigger('inserted', 'INSERT', 'NEW')};
      ${trigger('updated_from', 'UPDATE', 'OLD')};
      ${trigger('updated_to', 'UPDATE', 'NEW')};
      ${trigger('deleted', 'DELETE', 'OLD')};

      CREATE TABLE partner_closings (
        id serial PRIMARY KEY,
        partner_id uuid NOT NULL CONSTRAINT partner_closings_partner REFERENCES partners ON DELETE CASCADE,
        closed_on date NOT NULL,
        reopened_on date
      );
      CREATE INDEX partner_closings_of_partner ON partner_closings (partner_id);
      INSERT INTO partner_closings (partner_id, closed_on)
      SELECT id, (
        SELECT ${dayOf(`greatest(coalesce(max(at), now()), (${LAST_SENT}))`)} FROM activity_lines
        WHERE subject_id = partners.id AND facts->>'words' = 'Marked a partner as closed'
      ) FROM partners WHERE state = 'closed';

      CREATE TABLE payouts (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        partner_id uuid NOT NULL CONSTRAINT payouts_partner REFERENCES partners,
        cents integer NOT NULL,
        note text NOT NULL,
        reverses_id uuid CONSTRAINT payouts_reversed REFERENCES payouts,
        at timestamptz NOT NULL,
        CONSTRAINT payouts_sign CHECK (CASE WHEN reverses_id IS NULL THEN cents > 0 ELSE cents < 0 END)
      );
      CREATE INDEX payouts_of_partner ON payouts (partner_id);
      CREATE UNIQUE INDEX payouts_reversed_once ON payouts (reverses_id);
      CREATE TRIGGER payouts_append_only BEFORE UPDATE OR DELETE ON payouts EXECUTE FUNCTION refuse_rewrite();

      CREATE TABLE spending_tallies (
        batch_id uuid CONSTRAINT spending_tallies_batch REFERENCES code_batches,
        day date,
        cents integer NOT NULL,
        PRIMARY KEY (batch_id, day)
      );
      ${RETIRE_DEMO_COSTS}`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP FUNCTION tally_code_lots CASCADE;
      DROP TABLE spending_tallies, payouts, partner_closings, code_lots, batch_terms`);
  }
}
