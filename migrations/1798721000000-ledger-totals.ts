import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Adds these rows of the ledger to their members' totals. */
const total = (rows: string): string => `
  INSERT INTO ledger_totals AS total (membership_id, months, last_at, last_package)
  SELECT membership_id, sum(months), max(at), max(package_month) FROM ${rows} GROUP BY 1 ORDER BY 1
  ON CONFLICT (membership_id) DO UPDATE SET months = total.months + excluded.months,
    last_at = greatest(total.last_at, excluded.last_at), last_package = greatest(total.last_package, excluded.last_package)`;

/** The ledger refuses to change or lose a row, so new rows are all that its totals have to follow. */
export class LedgerTotals1798721000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE ledger_totals (
        membership_id uuid PRIMARY KEY CONSTRAINT ledger_totals_membership REFERENCES memberships,
        months integer NOT NULL,
        last_at timestamptz NOT NULL,
        last_package text
      );
      CREATE FUNCTION total_ledger() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        ${total('added')};
        RETURN NULL;
      END $$;
      CREATE TRIGGER ledger_added AFTER INSERT ON ledger REFERENCING NEW TABLE AS added EXECUTE FUNCTION total_ledger();
      ${total('ledger')};
      CREATE INDEX ledger_by_hand ON ledger (membership_id) WHERE kind IN ('operator', 'opening')`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP FUNCTION total_ledger CASCADE; DROP TABLE ledger_totals; DROP INDEX ledger_by_hand',
    );
  }
}
