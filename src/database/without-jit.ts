import type { DataSource } from 'typeorm';

/**
 * For a query with several subqueries per row. Postgres overrates its cost, and would spend a second on
 * compiling what then runs in a tenth of one. The setting ends with the transaction, as PgBouncer requires.
 */
export function queryWithoutJit<Rows>(database: DataSource, sql: string): Promise<Rows> {
  return database.transaction(async (transaction) => {
    await transaction.query('SET LOCAL jit = off');
    return transaction.query<Rows>(sql);
  });
}
