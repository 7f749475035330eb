import type { ReactElement } from 'react';

export type Filter = Record<string, string>;

/** `path` with the parts of the filter that have a value. */
export function withFilter(path: string, filter: Filter): string {
  const query = new URLSearchParams(Object.entries(filter).filter(([, value]) => value)).toString();
  return query ? `${path}?${query}` : path;
}

export const isFiltered = (filter: Filter): boolean => Object.values(filter).some(Boolean);

export const mailLogOf = (email: string): string => withFilter('/admin/mail', { q: email });

interface Props {
  filter: Filter;
  searchLabel: string;
  /** A menu for each of these parts of the filter. Other parts are carried along unseen. */
  menus?: Record<string, { label: string; options: Record<string, string> }>;
}

/** A plain GET form, so a filter lives in the URL and can be bookmarked. */
export function Filters({ filter: { q, ...parts }, searchLabel, menus = {} }: Props): ReactElement {
  return (
    <form className="filters" role="search">
      <label className="field filters__search">
        {searchLabel}
        <input type="search" name="q" defaultValue={q} />
      </label>
      {Object.entries(parts).map(([name, value]) => {
        const menu = menus[name];
        if (!menu) return <input key={name} type="hidden" name={name} value={value} />;
        return (
          <label key={name} className="field">
            {menu.label}
            <select name={name} defaultValue={value}>
              {Object.entries({ '': 'Any', ...menu.options }).map(([option, words]) => (
                <option key={option} value={option}>
                  {words}
                </option>
              ))}
            </select>
          </label>
        );
      })}
      <button className="button button--quiet">Search</button>
    </form>
  );
}
