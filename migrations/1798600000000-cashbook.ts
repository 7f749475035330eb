import type { MigrationInterface, QueryRunner } from 'typeorm';

/** SQL that adds a transition table to the totals, or takes it out. Rows that another writer holds are left beside the new one. */
const fold = (table: string, sign: '+' | '-'): string => `
  WITH change AS (
    SELECT month, figure, is_test, ${sign}coalesce(sum(line.cents), 0) AS cents,
      ${sign}count(*) FILTER (WHERE line.cents IS NULL) AS unknown
    FROM ${table} AS line JOIN public.payments ON payments.id = payment_id GROUP BY 1, 2, 3
  ), earlier AS (
    DELETE FROM public.cashbook_totals WHERE id IN (
      SELECT id FROM public.cashbook_totals WHERE (month, figure) IN (SELECT month, figure FROM change)
      FOR UPDATE SKIP LOCKED)
    RETURNING month, figure, is_test, cents, unknown
  )
  INSERT INTO public.cashbook_totals (month, figure, is_test, cents, unknown)
  SELECT month, figure, is_test, sum(cents), sum(unknown)
  FROM (TABLE change UNION ALL TABLE earlier) AS parts GROUP BY 1, 2, 3`;

export class Cashbook1798600000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE ledger DROP CONSTRAINT ledger_months, ADD CONSTRAINT ledger_months CHECK (
        CASE WHEN reverses IS NOT NULL THEN months <= 0 WHEN kind = 'package' THEN months = -1
        WHEN kind = 'operator' THEN months <> 0 ELSE months > 0 AND kind IN ('payment', 'gift', 'opening') END);

      CREATE TABLE payments (
        id bigserial PRIMARY KEY,
        source text NOT NULL,
        method text NOT NULL,
        cents integer,
        membership_id uuid CONSTRAINT payments_membership REFERENCES memberships,
        pays_for text,
        months integer,
        stripe_id text,
        is_gift boolean NOT NULL DEFAULT false,
        is_test boolean NOT NULL DEFAULT false,
        fee_due_at timestamptz
      );
      CREATE UNIQUE INDEX payments_source ON payments (source);
      CREATE INDEX payments_of_membership ON payments (membership_id);
      CREATE INDEX payments_fee_due ON payments (fee_due_at) WHERE fee_due_at IS NOT NULL;

      CREATE TABLE cashbook_lines (
        id bigserial PRIMARY KEY,
        payment_id bigint NOT NULL CONSTRAINT cashbook_lines_payment REFERENCES payments,
        figure text NOT NULL,
        kind text NOT NULL,
        cents integer,
        months integer NOT NULL DEFAULT 0,
        at timestamptz NOT NULL,
        month text NOT NULL
      );
      CREATE INDEX cashbook_lines_of_payment ON cashbook_lines (payment_id);
      CREATE INDEX cashbook_lines_of_month ON cashbook_lines (month, figure, at, id);
      CREATE INDEX cashbook_lines_in_and_back ON cashbook_lines (at, id) WHERE figure IN ('received', 'refunded');
      CREATE TRIGGER cashbook_lines_stay BEFORE UPDATE ON cashbook_lines FOR EACH ROW
        WHEN (OLD.cents IS NOT NULL OR to_jsonb(NEW) - 'cents' <> to_jsonb(OLD) - 'cents')
        EXECUTE FUNCTION refuse_rewrite();

      CREATE TABLE cashbook_totals (
        id bigserial PRIMARY KEY,
        month text NOT NULL,
        figure text NOT NULL,
        is_test boolean NOT NULL,
        cents bigint NOT NULL,
        unknown integer NOT NULL
      );
      CREATE FUNCTION total_cashbook() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        IF TG_OP <> 'INSERT' THEN ${fold('old_lines', '-')}; END IF;
        IF TG_OP <> 'DELETE' THEN ${fold('new_lines', '+')}; END IF;
        RETURN NULL;
      END $$;
      CREATE TRIGGER cashbook_lines_added AFTER INSERT ON cashbook_lines
        REFERENCING NEW TABLE AS new_lines EXECUTE FUNCTION total_cashbook();
      CREATE TRIGGER cashbook_lines_filled AFTER UPDATE ON cashbook_lines
        REFERENCING OLD TABLE AS old_lines NEW TABLE AS new_lines EXECUTE FUNCTION total_cashbook();
      CREATE TRIGGER cashbook_lines_removed AFTER DELETE ON cashbook_lines
        REFERENCING OLD TABLE AS old_lines EXECUTE FUNCTION total_cashbook()`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE cashbook_totals, cashbook_lines, payments;
      DROP FUNCTION total_cashbook`);
  }
}
