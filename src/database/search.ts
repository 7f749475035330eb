import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';

/**
 * Narrows a query to the rows whose `text` (SQL) holds every word of `q`, in any order. The database's
 * `searchable()` makes case, accents and apostrophes irrelevant. Index that function of the same text.
 */
export function search<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  text: string,
  q: string,
): SelectQueryBuilder<Row> {
  for (const [index, word] of (q.match(/[^\s,]+/g) ?? []).entries()) {
    // Most addresses share a few domains, so the index is asked only for what comes before an @.
    const indexed = /^[^@]{3,}/.exec(word)?.[0] ?? word;
    query.andWhere(`searchable(${text}) LIKE searchable(:pattern${index})`, {
      [`pattern${index}`]: `%${indexed.replace(/[\\%_]/g, '\\$&')}%`,
    });
    if (indexed === word) continue;
    query.andWhere(`strpos(searchable(${text}), searchable(:word${index})) > 0`, { [`word${index}`]: word });
  }
  return query;
}

/** The filters that have a value, for `where`. An empty one means "any". */
export const withoutBlanks = (filters: Record<string, unknown>): ObjectLiteral =>
  Object.fromEntries(Object.entries(filters).filter(([, value]) => value !== ''));
