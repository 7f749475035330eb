import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The only lines that code looks for. Any other keeps its words, under the key `sentence`. */
const DECISIONS = `(VALUES ('Approved an application', 'application.approved'),
  ('Declined an application', 'application.declined')) AS decision (words, name)`;

const renaming = (from: string, to: string, fromActor: string, toActor: string): string => `
  ALTER TABLE ${from} RENAME TO ${to};
  ALTER TABLE ${to} RENAME ${fromActor}_id TO ${toActor}_id;
  ALTER TABLE ${to} RENAME CONSTRAINT ${from}_${fromActor}_fk TO ${to}_${toActor}_fk;
  ALTER TABLE ${to} RENAME CONSTRAINT ${from}_person_fk TO ${to}_person_fk;
  ALTER INDEX ${from}_${fromActor} RENAME TO ${to}_${toActor};
  ${['pkey', 'person', 'post', 'at'].map((index) => `ALTER INDEX ${from}_${index} RENAME TO ${to}_${index}`).join(';')}`;

export class ActivityKeys1798470000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ${renaming('operator_actions', 'activity_lines', 'operator', 'actor')};
      ALTER TABLE activity_lines ADD key text NOT NULL DEFAULT 'sentence', ADD facts jsonb NOT NULL DEFAULT '{}',
        ADD actor text NOT NULL DEFAULT 'operator' CONSTRAINT activity_lines_actor_kind
          CHECK (actor IN ('operator', 'member', 'counter', 'stripe', 'club'));
      UPDATE activity_lines SET key = name FROM ${DECISIONS} WHERE action = words;
      UPDATE activity_lines SET facts = jsonb_build_object('words', action) WHERE key = 'sentence';
      ALTER TABLE activity_lines DROP action, ALTER key DROP DEFAULT, ALTER actor DROP DEFAULT`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE activity_lines ADD action text;
      UPDATE activity_lines SET action = coalesce(facts->>'words', key);
      UPDATE activity_lines SET action = words FROM ${DECISIONS} WHERE key = name;
      ALTER TABLE activity_lines ALTER action SET NOT NULL, DROP key, DROP facts, DROP actor;
      ${renaming('activity_lines', 'operator_actions', 'actor', 'operator')}`);
  }
}
