import type { ReactNode } from 'react';
import { useShell } from '../../shell.js';
import { withFilter, type Filter } from './filters.js';

export interface Paged<Row> {
  rows: Row[];
  page: number;
  hasMore: boolean;
}

export interface ListProps<Row> {
  filter: Filter;
  list: Paged<Row>;
}

export function Pager({
  list: { page, hasMore },
  filter = {},
  path,
}: {
  list: Paged<unknown>;
  filter?: Filter;
  /** For a page whose route has an id in it. */
  path?: string;
}): ReactNode {
  const route = useShell().path;
  if (page === 1 && !hasMore) return null;
  const to = (other: number): string => withFilter(path ?? route, { ...filter, page: String(other) });
  return (
    <nav className="pager" aria-label="Pages">
      {page > 1 && (
        <a rel="prev" href={to(page - 1)}>
          Previous
        </a>
      )}
      <span>Page {page}</span>
      {hasMore && (
        <a rel="next" href={to(page + 1)}>
          Next
        </a>
      )}
    </nav>
  );
}
