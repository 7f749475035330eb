import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Gifts1798671000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE gift_orders (
        id uuid PRIMARY KEY,
        checkout_id text NOT NULL,
        plan_id text NOT NULL,
        buyer_email text NOT NULL,
        from_name text NOT NULL,
        recipient_email text NOT NULL,
        to_name text NOT NULL,
        message text NOT NULL,
        send_on date NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now()
      );

      CREATE TABLE gifts (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        months integer NOT NULL,
        cents integer NOT NULL,
        stripe_id text,
        is_test boolean NOT NULL DEFAULT false,
        paid_at timestamptz NOT NULL,
        buyer_id uuid CONSTRAINT gifts_buyer REFERENCES people,
        buyer_link_version integer NOT NULL DEFAULT 0,
        from_name text NOT NULL,
        recipient_id uuid CONSTRAINT gifts_recipient REFERENCES people,
        recipient_link_version integer NOT NULL,
        is_address_private boolean NOT NULL DEFAULT false,
        to_name text NOT NULL,
        message text NOT NULL,
        corrections integer NOT NULL DEFAULT 0,
        send_on date NOT NULL,
        sent_at timestamptz,
        bounced_at timestamptz,
        reminded_at timestamptz,
        accepted_at timestamptz,
        is_offer_settled boolean NOT NULL DEFAULT false,
        returned_cents integer NOT NULL DEFAULT 0,
        has_failed_refund boolean NOT NULL DEFAULT false,
        withdrawn_at timestamptz,
        CONSTRAINT gifts_amounts CHECK (months > 0 AND cents >= 0 AND returned_cents >= 0)
      );
      CREATE INDEX gifts_of_buyer ON gifts (buyer_id);
      CREATE INDEX gifts_of_recipient ON gifts (recipient_id)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE gifts, gift_orders');
  }
}
