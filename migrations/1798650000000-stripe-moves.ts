import type { MigrationInterface, QueryRunner } from 'typeorm';

export class StripeMoves1798650000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE stripe_reads (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        livemode boolean NOT NULL,
        began_at timestamptz NOT NULL,
        bookmark jsonb,
        subscriptions integer NOT NULL DEFAULT 0,
        last_error text NOT NULL DEFAULT '',
        import_id uuid,
        created_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE TABLE stripe_read_pages (
        read_id uuid CONSTRAINT stripe_read_pages_read REFERENCES stripe_reads ON DELETE CASCADE,
        position integer,
        found jsonb NOT NULL,
        PRIMARY KEY (read_id, position)
      );

      CREATE TABLE stripe_openings (
        membership_id uuid CONSTRAINT stripe_openings_membership REFERENCES memberships ON DELETE CASCADE,
        import_id uuid,
        source text NOT NULL,
        moved_at timestamptz NOT NULL,
        first_month text NOT NULL,
        covers_until timestamptz NOT NULL,
        invoices jsonb NOT NULL,
        customer_ids text[] NOT NULL,
        stripe_counts boolean NOT NULL,
        keeps_address boolean NOT NULL DEFAULT true,
        PRIMARY KEY (membership_id, import_id)
      );

      ALTER TABLE stripe_customers ADD is_moved boolean NOT NULL DEFAULT false;
      ALTER TABLE payment_reviews ADD is_moved boolean NOT NULL DEFAULT false;
      ALTER TABLE price_meanings ADD import_id uuid, ADD is_withdrawn boolean NOT NULL DEFAULT false`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE price_meanings DROP import_id, DROP is_withdrawn;
      ALTER TABLE payment_reviews DROP is_moved;
      ALTER TABLE stripe_customers DROP is_moved;
      DROP TABLE stripe_openings, stripe_read_pages, stripe_reads`);
  }
}
