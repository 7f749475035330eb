import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import type { Paged } from '../../views/components/desk/pager.js';
import { fieldLimits } from '../club/text.js';
import { Text, WholeNumber } from '../web/forms/fields.js';

export const PAGE_SIZE = 50;

export class ListFilter {
  @Text('The search', { max: fieldLimits.email, optional: true })
  q!: string;

  @WholeNumber('The page', { most: 1_000_000, fallback: 1 })
  page!: number;
}

/** One page of a query. It looks one row ahead instead of counting, which would read the whole list. */
export async function paged<Row extends ObjectLiteral, View>(
  query: SelectQueryBuilder<Row>,
  { page }: { page: number },
  toView: (row: Row) => View,
): Promise<Paged<View>> {
  const rows = await query
    .offset((page - 1) * PAGE_SIZE)
    .limit(PAGE_SIZE + 1)
    .getMany();
  return { rows: rows.slice(0, PAGE_SIZE).map(toView), page, hasMore: rows.length > PAGE_SIZE };
}
