import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';

/** An index of trigrams knows these only at the start of a word. Scripts with no spaces have no such starts. */
const ONE_OR_TWO_LETTERS = /^\p{Script=Latin}{1,2}$/u;

/** The index cannot be used if this names a character outside ASCII. */
const WORD_START = '(^|[][ !"#&()*+,./:;<>?@_|-])';

const wordsIn = (q: string): string[] => q.match(/[^\s,]+/g) ?? [];

/** The word of a search that is likely to find the fewest. */
export const longestWord = (q: string): string => wordsIn(q).sort((a, b) => b.length - a.length)[0] ?? '';

/**
 * SQL for whether `text` (SQL) holds a word, which it gives to the query as a parameter. The database's `searchable()`
 * makes case, accents and apostrophes irrelevant. Index that function of the same text.
 */
export function holds(query: SelectQueryBuilder<ObjectLiteral>, text: string, word: string): string {
  const given = (value: string): string => {
    const name = `search${Object.keys(query.getParameters()).length}`;
    query.setParameter(name, value);
    return `:${name}`;
  };
  if (ONE_OR_TWO_LETTERS.test(word))
    return `searchable(${text}) ~ (${given(WORD_START)} || searchable(${given(word)}))`;

  // Most addresses share a few domains, so the index is asked only for what comes before an @.
  const indexed = /^[^@]{3,}/.exec(word)?.[0] ?? word;
  const like = `searchable(${text}) LIKE searchable(${given(`%${indexed.replace(/[\\%_]/g, '\\$&')}%`)})`;
  return indexed === word ? like : `${like} AND strpos(searchable(${text}), searchable(${given(word)})) > 0`;
}

/** Narrows a query to the rows whose `text` holds every word of `q`, in any order. */
export function search<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  text: string,
  q: string,
): SelectQueryBuilder<Row> {
  for (const word of wordsIn(q)) query.andWhere(holds(query, text, word));
  return query;
}

/**
 * The same, for text from several tables, which no index holds. Postgres would expect hardly a match, and so read every
 * row. Of a `coalesce` it expects many, so it reads the rows in the list's order, and stops once the page is full.
 */
export function searchInOrder<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  text: string,
  q: string,
): SelectQueryBuilder<Row> {
  for (const word of wordsIn(q)) query.andWhere(`coalesce(${holds(query, text, word)}, false)`);
  return query;
}

/** The filters that have a value, for `where`. An empty one means "any". */
export const withoutBlanks = (filters: Record<string, unknown>): ObjectLiteral =>
  Object.fromEntries(Object.entries(filters).filter(([, value]) => value !== ''));
