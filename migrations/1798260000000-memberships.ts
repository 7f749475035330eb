import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Memberships1798260000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE memberships (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        person_id uuid CONSTRAINT memberships_person REFERENCES people ON DELETE SET NULL,
        invited_at timestamptz,
        reminded_at timestamptz,
        since timestamptz,
        welcomed boolean NOT NULL DEFAULT false,
        paused_at timestamptz,
        pause_unsent boolean NOT NULL DEFAULT false,
        checkout_id text,
        erased_at timestamptz
      );
      CREATE UNIQUE INDEX memberships_of_person ON memberships (person_id);

      -- However a member's entry comes to be confirmed, moved or put back, it takes nobody's turn.
      CREATE FUNCTION keep_members_out_of_line() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        IF EXISTS (SELECT FROM public.memberships WHERE person_id = NEW.person_id AND since IS NOT NULL) THEN
          NEW.status := 'admitted';
        END IF;
        RETURN NEW;
      END $$;
      CREATE TRIGGER subscribers_members_leave_line BEFORE INSERT OR UPDATE OF status, person_id ON subscribers
        FOR EACH ROW WHEN (NEW.kind = 'waitlist' AND NEW.status IN ('confirmed', 'invited'))
        EXECUTE FUNCTION keep_members_out_of_line();

      CREATE TABLE ledger (
        id bigserial PRIMARY KEY,
        membership_id uuid NOT NULL CONSTRAINT ledger_membership REFERENCES memberships,
        source text NOT NULL,
        kind text NOT NULL,
        months integer NOT NULL,
        cents integer,
        reverses text,
        is_test boolean NOT NULL DEFAULT false,
        reason text NOT NULL DEFAULT '',
        at timestamptz NOT NULL,
        CONSTRAINT ledger_months CHECK (
          CASE kind WHEN 'payment' THEN months > 0 WHEN 'package' THEN months = -1 WHEN 'operator' THEN months <> 0
          ELSE months <= 0 AND reverses IS NOT NULL END)
      );
      CREATE UNIQUE INDEX ledger_source ON ledger (source);
      CREATE UNIQUE INDEX ledger_reverses ON ledger (reverses);
      CREATE INDEX ledger_balance ON ledger (membership_id, months);

      CREATE FUNCTION keep_ledger() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        IF TG_OP = 'UPDATE' AND NEW.reason = '' AND to_jsonb(NEW) - 'reason' = to_jsonb(OLD) - 'reason' THEN
          RETURN NEW;
        END IF;
        RAISE EXCEPTION 'The ledger is append-only: a correction is a new row';
      END $$;
      CREATE TRIGGER ledger_append_only BEFORE UPDATE OR DELETE ON ledger
        FOR EACH ROW EXECUTE FUNCTION keep_ledger();

      CREATE TABLE stripe_connections (
        livemode boolean PRIMARY KEY,
        connected_at timestamptz NOT NULL,
        reconciled_at timestamptz
      );

      CREATE TABLE stripe_customers (
        id text PRIMARY KEY,
        membership_id uuid NOT NULL CONSTRAINT stripe_customers_membership REFERENCES memberships,
        livemode boolean NOT NULL,
        deleted boolean NOT NULL DEFAULT false
      );
      CREATE INDEX stripe_customers_of_membership ON stripe_customers (membership_id);

      CREATE TABLE stripe_subscriptions (
        id text PRIMARY KEY,
        customer_id text NOT NULL CONSTRAINT stripe_subscriptions_customer REFERENCES stripe_customers,
        state text NOT NULL,
        plan_id text,
        cents integer NOT NULL,
        months integer NOT NULL,
        started_at timestamptz NOT NULL,
        renews_at timestamptz,
        ends_at timestamptz
      );
      CREATE INDEX stripe_subscriptions_of_customer ON stripe_subscriptions (customer_id);

      CREATE TABLE stripe_tasks (
        id text PRIMARY KEY,
        type text NOT NULL,
        object text NOT NULL,
        object_id text NOT NULL,
        customer_id text,
        attempts integer NOT NULL DEFAULT 0,
        last_error text,
        due_at timestamptz NOT NULL DEFAULT now(),
        done_at timestamptz
      );
      CREATE INDEX stripe_tasks_waiting ON stripe_tasks (due_at) WHERE done_at IS NULL;

      CREATE TABLE payment_reviews (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        source text NOT NULL,
        problem text NOT NULL,
        customer_id text NOT NULL,
        stripe_id text NOT NULL,
        cents integer,
        livemode boolean NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now(),
        settled_at timestamptz
      );
      CREATE UNIQUE INDEX payment_reviews_source ON payment_reviews (source)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE payment_reviews, stripe_tasks, stripe_subscriptions, stripe_customers, stripe_connections,
        ledger, memberships;
      DROP FUNCTION keep_ledger, keep_members_out_of_line CASCADE;
      UPDATE subscribers SET status = 'invited' WHERE status = 'admitted'`);
  }
}
