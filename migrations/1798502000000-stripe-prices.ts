import type { MigrationInterface, QueryRunner } from 'typeorm';

export class StripePrices1798502000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE stripe_prices (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        stripe_id text NOT NULL,
        livemode boolean NOT NULL,
        currency text NOT NULL,
        amount integer,
        interval text NOT NULL,
        interval_count integer NOT NULL
      );
      CREATE UNIQUE INDEX stripe_prices_stripe_id ON stripe_prices (stripe_id);
      CREATE TRIGGER stripe_prices_append_only BEFORE UPDATE OR DELETE ON stripe_prices
        EXECUTE FUNCTION refuse_rewrite();

      CREATE TABLE price_meanings (
        id serial PRIMARY KEY,
        price_id uuid NOT NULL CONSTRAINT price_meanings_price REFERENCES stripe_prices,
        plan_id text,
        months integer NOT NULL,
        is_answer boolean NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now(),
        CONSTRAINT price_meanings_months CHECK (CASE WHEN plan_id IS NULL THEN months = 0 ELSE months > 0 END)
      );
      CREATE INDEX price_meanings_of_price ON price_meanings (price_id);
      CREATE TRIGGER price_meanings_append_only BEFORE UPDATE OR DELETE ON price_meanings
        EXECUTE FUNCTION refuse_rewrite();

      CREATE TABLE earlier_prices (
        cents integer,
        months integer,
        plan_id text,
        PRIMARY KEY (cents, months, plan_id)
      );
      INSERT INTO earlier_prices
      SELECT DISTINCT cents, months, plan_id FROM stripe_subscriptions WHERE plan_id IS NOT NULL;

      CREATE TABLE price_changes (
        id serial PRIMARY KEY,
        subscription_id text NOT NULL
          CONSTRAINT price_changes_subscription REFERENCES stripe_subscriptions ON DELETE CASCADE,
        plan_id text NOT NULL,
        months integer NOT NULL,
        from_cents integer NOT NULL,
        to_cents integer NOT NULL,
        notice_ends_at timestamptz,
        outcome text,
        closed_at timestamptz
      );
      CREATE INDEX price_changes_of_subscription ON price_changes (subscription_id);
      CREATE UNIQUE INDEX price_changes_one_open ON price_changes (subscription_id) WHERE outcome IS NULL;

      ALTER TABLE stripe_subscriptions ADD price_id text;
      ALTER TABLE payment_reviews ADD price_id text;

      -- After an edit to a price, a release listed invoices that it had credited. Settling one would credit it twice.
      DELETE FROM payment_reviews
      WHERE problem = 'unknown-price' AND settled_at IS NULL
        AND EXISTS (SELECT FROM ledger WHERE source = 'invoice:' || stripe_id)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE payment_reviews DROP price_id;
      ALTER TABLE stripe_subscriptions DROP price_id;
      DROP TABLE price_changes, earlier_prices, price_meanings, stripe_prices`);
  }
}
