import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import type { Paged } from '../../views/components/desk/pager.js';
import { fieldLimits } from '../club/text.js';
import { Text, WholeNumber } from '../web/forms/fields.js';

const PAGE_SIZE = 50;

export class ListFilter {
  @Text('The search', { max: fieldLimits.email, optional: true })
  q!: string;

  @WholeNumber('The page', { most: 1_000_000, fallback: 1 })
  page!: number;
}

/** The expression that the `subscribers_search` index is built on, for a query whose alias is `row`. */
export const SUBSCRIBER_TEXT = `(row.name || ' ' || row.email || ' ' ||
  coalesce(("row".metadata->>'restaurant_name') || ' ' || ("row".metadata->>'full_address'), row.zip))`;

/** Narrows a query to rows whose text holds `q`, in which `%` and `_` are plain characters. */
export function search<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  text: string,
  q: string,
): SelectQueryBuilder<Row> {
  if (!q) return query;
  // Most of a list shares a few mail domains, so the index is asked only for what comes before an @.
  const telling = /^[^@]{3,}/.exec(q)?.[0] ?? q;
  query.andWhere(`${text} ILIKE :pattern`, { pattern: `%${telling.replace(/[\\%_]/g, '\\$&')}%` });
  return telling === q ? query : query.andWhere(`strpos(lower(${text}), lower(:q)) > 0`, { q });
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

/** The conditions that have a value. An empty filter means "any". */
export const given = (conditions: Record<string, unknown>): ObjectLiteral =>
  Object.fromEntries(Object.entries(conditions).filter(([, value]) => value !== ''));
