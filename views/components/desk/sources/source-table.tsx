import { Fragment, type ReactElement } from 'react';
import { figure } from '../../../../src/club/counted.js';
import { Panel } from '../panel.js';

export interface SourceCounts {
  rows: { source: string; joined: number; confirmed: number; members: number }[];
  /** How many sources there are, shown or not. */
  total: number;
}

/** A site's name is one word to the browser, which on a phone would break it anywhere. */
const breakAtDots = (source: string): ReactElement[] =>
  source.split(/(?=\.)/).map((part, index) => (
    <Fragment key={index}>
      {index > 0 && <wbr />}
      {part}
    </Fragment>
  ));

export function SourceTable({ rows }: SourceCounts): ReactElement {
  if (rows.length === 0) return <p className="empty">Nobody has joined yet.</p>;
  return (
    <table className="compact-table" aria-label="People by source">
      <thead>
        <tr>
          <th scope="col">Source</th>
          <th scope="col">Joined</th>
          <th scope="col">Confirmed</th>
          <th scope="col">Became a&nbsp;member</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ source, joined, confirmed, members }) => (
          <tr key={source}>
            <th scope="row">{source ? breakAtDots(source) : <i>No source</i>}</th>
            <td>{figure(joined)}</td>
            <td>{figure(confirmed)}</td>
            <td>{figure(members)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** For the overview. */
export function TopSources(sources: SourceCounts): ReactElement {
  return (
    <Panel title="Where people come from">
      <SourceTable {...sources} />
      <a href="/admin/sources">
        {sources.total > sources.rows.length
          ? `All ${figure(sources.total)} sources, flyers and friends`
          : 'Flyers and friends'}
      </a>
    </Panel>
  );
}
