import type { DataSource, EntityManager, EntityTarget, FindOptionsWhere, ObjectLiteral } from 'typeorm';

/** Runs `work` on a record in a transaction, while no one else can change it. Gives false when no record matches. */
export function withLocked<Row extends ObjectLiteral>(
  database: DataSource,
  entity: EntityTarget<Row>,
  where: NoInfer<FindOptionsWhere<Row>>,
  work: (transaction: EntityManager, row: Row) => Promise<void>,
): Promise<boolean> {
  return database.transaction(async (transaction) => {
    const row = await transaction.findOne(entity, { where, lock: { mode: 'pessimistic_write' } });
    if (row) await work(transaction, row);
    return row !== null;
  });
}
