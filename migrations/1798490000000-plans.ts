import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The tables start empty. Each process writes the plans of `src/club` into them as it starts. */
export class Plans1798490000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE plans (
        id text PRIMARY KEY,
        name text NOT NULL,
        note text NOT NULL,
        is_popular boolean NOT NULL,
        position integer NOT NULL,
        is_retired boolean NOT NULL,
        is_from_desk boolean NOT NULL,
        changed_at_desk text[] NOT NULL
      );

      CREATE TABLE plan_prices (
        id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        plan_id text NOT NULL CONSTRAINT plan_prices_plan_fk REFERENCES plans,
        months integer NOT NULL,
        cents integer NOT NULL,
        is_from_desk boolean NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now(),
        CONSTRAINT plan_prices_positive CHECK (months > 0 AND cents > 0)
      );
      CREATE FUNCTION keep_plan_prices() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        RAISE EXCEPTION 'A price never changes: a new price is a new row';
      END $$;
      CREATE TRIGGER plan_prices_append_only BEFORE UPDATE OR DELETE ON plan_prices
        FOR EACH ROW EXECUTE FUNCTION keep_plan_prices()`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE plan_prices, plans; DROP FUNCTION keep_plan_prices');
  }
}
