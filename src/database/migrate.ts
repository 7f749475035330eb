import { DataSource, MigrationExecutor, type EntityManager } from 'typeorm';
import { connectionOptions } from './connection.js';

/** Runs the pending migrations in one transaction, and gives their names. Processes that start together take turns. */
export async function migrate(databaseUrl: string): Promise<string[]> {
  const database = await new DataSource(connectionOptions(databaseUrl)).initialize();
  try {
    return await database.transaction(async (transaction) => {
      // The lock ends with the transaction. A session's lock would live on in a pooler's connection.
      await transaction.query(`SELECT pg_advisory_xact_lock(hashtext('cart-and-table migrations'))`);
      await turnOffJit(transaction);
      const ran = await new MigrationExecutor(database, transaction.queryRunner).executePendingMigrations();
      return ran.map(({ name }) => name);
    });
  } finally {
    await database.destroy();
  }
}

/**
 * Postgres overrates a query with several subqueries per row, and would spend a second compiling what then runs in a
 * tenth of one. The setting is the user's default, as a pooler requires. No dump holds it, so no migration can.
 */
async function turnOffJit(transaction: EntityManager): Promise<void> {
  await transaction.query(`DO $$ BEGIN
    IF current_setting('jit') = 'on' THEN
      EXECUTE format('ALTER ROLE SESSION_USER IN DATABASE %I SET jit = off', current_database());
    END IF;
  END $$`);
}
