import type { ReactElement, ReactNode } from 'react';

interface Props<Row> {
  label: string;
  rows: Row[];
  /** Each column's heading, and how a row fills it. */
  columns: Record<string, (row: Row) => ReactNode>;
  /** Shown when there are no rows. It should say what to do next. */
  empty?: ReactNode;
  /** For a few short figures inside a panel. They fit a phone, so it stays a table there. */
  compact?: boolean;
}

/** On a phone each row becomes a card, and `data-label` stands in for the headings. */
export function Table<Row extends { id: string }>({
  label,
  rows,
  columns,
  empty,
  compact,
}: Props<Row>): ReactElement {
  if (rows.length === 0) return <p className="empty">{empty}</p>;
  return (
    <table className={compact ? 'compact-table' : 'table'} aria-label={label}>
      <thead>
        <tr>
          {Object.keys(columns).map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            {Object.entries(columns).map(([heading, cell]) => (
              <td key={heading} data-label={heading}>
                <div>{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A cell's main text, with a quieter line under it. */
export function TwoLines({ children, under }: { children: ReactNode; under: ReactNode }): ReactElement {
  return (
    <>
      {children}
      <small>{under}</small>
    </>
  );
}
