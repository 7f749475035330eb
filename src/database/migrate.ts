import { DataSource, MigrationExecutor } from 'typeorm';
import { connectionOptions } from './connection.js';

/** Runs the pending migrations in one transaction, and gives their names. Processes that start together take turns. */
export async function migrate(databaseUrl: string): Promise<string[]> {
  const database = await new DataSource(connectionOptions(databaseUrl)).initialize();
  try {
    return await database.transaction(async (transaction) => {
      // The lock ends with the transaction. A session's lock would live on in a pooler's connection.
      await transaction.query(`SELECT pg_advisory_xact_lock(hashtext('cart-and-table migrations'))`);
      const ran = await new MigrationExecutor(database, transaction.queryRunner).executePendingMigrations();
      return ran.map(({ name }) => name);
    });
  } finally {
    await database.destroy();
  }
}
