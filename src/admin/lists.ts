import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import type { Paged } from '../../views/components/desk/pager.js';
import { MOST_COUNTED } from '../club/counted.js';
import { fieldLimits } from '../club/text.js';
import { Text, WholeNumber } from '../web/forms/fields.js';

export const PAGE_SIZE = 50;

export class ListFilter {
  @Text('The search', { max: fieldLimits.email, optional: true })
  q!: string;

  @WholeNumber('The page', { most: 1_000_000, fallback: 1 })
  page!: number;
}

/** One page of a list. It looks one row ahead instead of counting, which would read the whole list. */
export async function pageOf<Row>(
  page: number,
  read: (slice: { offset: number; limit: number }) => Promise<Row[]>,
): Promise<Paged<Row>> {
  const rows = await read({ offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE + 1 });
  return { rows: rows.slice(0, PAGE_SIZE), page, hasMore: rows.length > PAGE_SIZE };
}

/** The same, of a query. */
export async function paged<Row extends ObjectLiteral, View>(
  query: SelectQueryBuilder<Row>,
  { page }: { page: number },
  toView: (row: Row) => View,
): Promise<Paged<View>> {
  const list = await pageOf(page, ({ offset, limit }) => query.offset(offset).limit(limit).getMany());
  return { ...list, rows: list.rows.map(toView) };
}

/** How many rows a query has, or null when that is more than `MOST_COUNTED`. */
export async function countUnlessMany(query: SelectQueryBuilder<ObjectLiteral>): Promise<number | null> {
  const first = query
    .clone()
    .select('1')
    .orderBy()
    .offset(0)
    .limit(MOST_COUNTED + 1);
  const [sql, parameters] = first.getQueryAndParameters();
  const [{ count }] = await query.dataSource.query<[{ count: number }]>(
    `SELECT count(*)::int FROM (${sql}) AS first`,
    parameters,
  );
  return count > MOST_COUNTED ? null : count;
}
