import type { MigrationInterface, QueryRunner } from 'typeorm';

export class MembershipEvents1798420000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE membership_events (
        id bigserial PRIMARY KEY,
        membership_id uuid NOT NULL CONSTRAINT membership_events_membership REFERENCES memberships,
        kind text NOT NULL,
        about text,
        cents integer,
        at timestamptz NOT NULL
      );
      CREATE INDEX membership_events_of_membership ON membership_events (membership_id);

      -- Part refunds that the club has seen go into the history now, so that no later event makes news of them.
      INSERT INTO membership_events (membership_id, kind, about, cents, at)
      SELECT membership_id, 'part-refund', ledger.source, max(review.cents), max(review.created_at)
      FROM payment_reviews AS review JOIN ledger ON ledger.source = 'invoice:' || review.stripe_id
      WHERE problem = 'part-refund' GROUP BY membership_id, ledger.source`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE membership_events');
  }
}
