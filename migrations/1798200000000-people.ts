import type { MigrationInterface, QueryRunner } from 'typeorm';

/** One row for each address, and a foreign key to it from every record that the address has. */
export class People1798200000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE people (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        email text NOT NULL,
        name text NOT NULL DEFAULT '',
        keywords text NOT NULL DEFAULT '',
        notes text NOT NULL DEFAULT '',
        link_version integer NOT NULL DEFAULT 0,
        created_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE UNIQUE INDEX people_email ON people (email);
      CREATE INDEX people_created ON people (created_at);

      INSERT INTO people (email, created_at)
      SELECT email, min(at) FROM (
        SELECT email, created_at FROM subscribers
        UNION ALL SELECT email, created_at FROM accounts
        UNION ALL SELECT email, asked_at FROM sign_ups
        UNION ALL SELECT operator, at FROM operator_actions
        UNION ALL SELECT recipient, created_at FROM outbox WHERE about_id IS NULL AND kind <> 'account-deleted'
      ) AS known (email, at) GROUP BY email;

      UPDATE people SET name = known.name, keywords = known.keywords FROM (
        SELECT email,
          (array_agg(name ORDER BY name = '', status IN ('unconfirmed', 'held'), kind DESC, created_at DESC))[1] AS name,
          string_agg(concat_ws(' ', name, metadata->>'restaurant_name', coalesce(metadata->>'full_address', zip)), ' ') AS keywords
        FROM subscribers GROUP BY email
      ) AS known WHERE known.email = people.email`);

    for (const table of ['subscribers', 'accounts', 'sign_ups']) {
      await runner.query(`
        ALTER TABLE ${table} ADD person_id uuid;
        UPDATE ${table} SET person_id = people.id FROM people WHERE people.email = ${table}.email;
        ALTER TABLE ${table} ALTER person_id SET NOT NULL,
          ADD CONSTRAINT ${table}_person_fk FOREIGN KEY (person_id) REFERENCES people;
        CREATE ${table === 'subscribers' ? '' : 'UNIQUE'} INDEX ${table}_person ON ${table} (person_id)`);
    }

    // Mail belongs to whoever its record belongs to, even when it went to an address that they had before.
    await runner.query(`
      CREATE TEMPORARY TABLE owners ON COMMIT DROP AS
        SELECT id, person_id FROM subscribers
        UNION ALL SELECT id, person_id FROM accounts
        UNION ALL SELECT id, person_id FROM sign_ups;
      ANALYZE owners;

      ALTER TABLE outbox ADD person_id uuid;
      UPDATE outbox SET person_id = owners.person_id FROM owners
        WHERE owners.id = about_id AND kind <> 'application-notice';
      UPDATE outbox SET person_id = people.id FROM people
        WHERE people.email = recipient AND about_id IS NULL AND kind <> 'account-deleted';
      ALTER TABLE outbox ADD CONSTRAINT outbox_person_fk FOREIGN KEY (person_id) REFERENCES people ON DELETE CASCADE;
      CREATE INDEX outbox_person ON outbox (person_id)`);

    await runner.query(`
      ALTER TABLE operator_actions ADD operator_id uuid, ADD person_id uuid, ADD subject text;
      UPDATE operator_actions SET
        operator_id = (SELECT id FROM people WHERE email = operator),
        person_id = (SELECT person_id FROM outbox WHERE id = subject_id),
        subject = coalesce(
          (SELECT metadata->>'restaurant_name' FROM subscribers WHERE id = subject_id),
          (SELECT letters.subject FROM letters WHERE id = subject_id));
      UPDATE operator_actions SET person_id = owners.person_id FROM owners WHERE owners.id = subject_id;
      UPDATE operator_actions SET subject = '(erased)'
        WHERE subject_id IS NOT NULL AND subject IS NULL AND person_id IS NULL
          AND NOT EXISTS (SELECT FROM outbox WHERE id = subject_id);
      ALTER TABLE operator_actions DROP operator,
        ADD CONSTRAINT operator_actions_operator_fk FOREIGN KEY (operator_id) REFERENCES people ON DELETE SET NULL,
        ADD CONSTRAINT operator_actions_person_fk FOREIGN KEY (person_id) REFERENCES people ON DELETE SET NULL;
      CREATE INDEX operator_actions_operator ON operator_actions (operator_id);
      CREATE INDEX operator_actions_person ON operator_actions (person_id)`);

    await runner.query(`
      ALTER TABLE subscribers ADD link_version integer DEFAULT 0;
      CREATE TABLE merged_entries (
        id uuid PRIMARY KEY,
        entry_id uuid NOT NULL CONSTRAINT merged_entries_entry_fk REFERENCES subscribers ON DELETE CASCADE
      );
      CREATE INDEX merged_entries_entry ON merged_entries (entry_id)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE operator_actions ADD operator text NOT NULL DEFAULT '(erased)';
      UPDATE operator_actions SET operator = email FROM people WHERE people.id = operator_id;
      ALTER TABLE operator_actions ALTER operator DROP DEFAULT, DROP operator_id, DROP person_id, DROP subject;
      ALTER TABLE subscribers DROP person_id, DROP link_version;
      ALTER TABLE accounts DROP person_id;
      ALTER TABLE sign_ups DROP person_id;
      ALTER TABLE outbox DROP person_id;
      DROP TABLE merged_entries, people`);
  }
}
