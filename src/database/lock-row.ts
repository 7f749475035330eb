import type { EntityManager, EntityTarget, FindOptionsWhere, ObjectLiteral } from 'typeorm';

/** Gives the matching row, which nobody else can change until the transaction ends. */
export const lockRow = <Row extends ObjectLiteral>(
  transaction: EntityManager,
  entity: EntityTarget<Row>,
  where: NoInfer<FindOptionsWhere<Row>>,
): Promise<Row | null> => transaction.findOne(entity, { where, lock: { mode: 'pessimistic_write' } });
