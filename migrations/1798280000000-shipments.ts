import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Shipments1798280000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE shipments (
        month text PRIMARY KEY,
        approved_at timestamptz,
        started_at timestamptz,
        sending_since timestamptz,
        warned_at timestamptz,
        reported_late_at timestamptz,
        CONSTRAINT shipments_sent_when_approved CHECK (sending_since IS NULL OR approved_at IS NOT NULL)
      );

      CREATE TABLE shipment_partners (
        month text NOT NULL CONSTRAINT shipment_partners_shipment REFERENCES shipments,
        partner_id uuid NOT NULL CONSTRAINT shipment_partners_partner REFERENCES partners,
        PRIMARY KEY (month, partner_id)
      );

      CREATE TABLE packages (
        id uuid PRIMARY KEY,
        month text NOT NULL CONSTRAINT packages_shipment REFERENCES shipments,
        person_id uuid CONSTRAINT packages_person REFERENCES people,
        mail_problem text CONSTRAINT packages_mail_problem CHECK (mail_problem IN ('failed', 'bounced', 'cancelled')),
        created_at timestamptz NOT NULL
      );
      CREATE UNIQUE INDEX packages_one_a_month ON packages (person_id, month);
      CREATE INDEX packages_of_month ON packages (month);
      CREATE INDEX packages_undelivered ON packages (month) WHERE mail_problem IS NOT NULL;

      CREATE TABLE cards (
        id uuid PRIMARY KEY CONSTRAINT cards_code REFERENCES card_codes,
        package_id uuid NOT NULL CONSTRAINT cards_package REFERENCES packages,
        replaces_id uuid CONSTRAINT cards_replaced_card REFERENCES cards,
        link_version integer NOT NULL DEFAULT 0,
        gift_version integer NOT NULL DEFAULT 0,
        used_at timestamptz,
        given_at timestamptz,
        replaced_at timestamptz
      );
      CREATE INDEX cards_of_package ON cards (package_id);
      CREATE UNIQUE INDEX cards_replaced_once ON cards (replaces_id) WHERE replaces_id IS NOT NULL;

      CREATE TABLE skipped_members (
        person_id uuid PRIMARY KEY CONSTRAINT skipped_members_person REFERENCES people,
        month text NOT NULL CONSTRAINT skipped_members_shipment REFERENCES shipments,
        skipped_at timestamptz NOT NULL,
        dealt_with boolean NOT NULL DEFAULT false
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE skipped_members, cards, packages, shipment_partners, shipments');
  }
}
