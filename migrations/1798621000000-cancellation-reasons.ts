import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CancellationReasons1798621000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE stripe_subscriptions ADD stopped_at timestamptz;
      -- A release kept only the day on which one ends. Stripe's own date follows when it is next fetched.
      UPDATE stripe_subscriptions AS subscription SET stopped_at = least(ends_at, greatest(started_at, now()))
      WHERE renews_at IS NULL AND (state <> 'ended' OR EXISTS (
        SELECT FROM stripe_customers JOIN ledger USING (membership_id)
        WHERE stripe_customers.id = customer_id AND kind = 'payment' AND at BETWEEN started_at AND ends_at));

      CREATE TABLE cancellation_reasons (
        subscription_id text PRIMARY KEY
          CONSTRAINT cancellation_reasons_subscription REFERENCES stripe_subscriptions ON DELETE CASCADE,
        reason text NOT NULL,
        comment text NOT NULL,
        is_from_stripe boolean NOT NULL
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE cancellation_reasons;
      ALTER TABLE stripe_subscriptions DROP stopped_at`);
  }
}
