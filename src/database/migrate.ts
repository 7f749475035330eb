import { DataSource } from 'typeorm';
import { connectionOptions } from './connection.js';

/** Runs the pending migrations and gives their names. Processes that start together take turns. */
export async function migrate(databaseUrl: string): Promise<string[]> {
  const database = await new DataSource(connectionOptions(databaseUrl)).initialize();
  try {
    // The lock belongs to this connection, so closing it or crashing lets the next process in.
    await database
      .createQueryRunner()
      .query(`SELECT pg_advisory_lock(hashtext('cart-and-table migrations'))`);
    const ran = await database.runMigrations({ transaction: 'all' });
    return ran.map(({ name }) => name);
  } finally {
    await database.destroy();
  }
}
