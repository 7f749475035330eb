import type { ReactElement } from 'react';
import { figure } from '../../../../src/club/counted.js';
import { STAY_MARKS } from '../../../../src/club/leaving.js';

export interface MonthOfMembers {
  /** YYYY-MM */
  month: string;
  atStart: number;
  joined: number;
  movedIn: number;
  left: number;
  /** For any part of the month. They are still members. */
  paused: number;
}

export interface StayGroup {
  name: string;
  /** Present and former. Someone who came back counts for each stay. */
  members: number;
  left: number;
  /** So far. */
  averageMonths: number;
  /** For each of `STAY_MARKS`, the share who stay longer. Null while that cannot be told. */
  beyond: (number | null)[];
}

const shortMonth = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', month: 'short', year: 'numeric' });

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const atEnd = ({ atStart, joined, movedIn, left }: MonthOfMembers): number =>
  atStart + joined + movedIn - left;

/** In the first `unsettled` months, some of those who left may still come back in time. */
export function MonthsTable({
  months,
  unsettled = 0,
}: {
  months: MonthOfMembers[];
  unsettled?: number;
}): ReactElement {
  return (
    <table className="compact-table stays" aria-label="Members by month">
      <thead>
        <tr>
          {['Month', 'At its start', 'Joined', 'Left', 'Paused'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {months.map(({ month, atStart, joined, movedIn, left, paused }, row) => (
          <tr key={month}>
            <th scope="row">
              {shortMonth.format(new Date(month))}
              {movedIn > 0 && <small>{`${figure(movedIn)} moved in`}</small>}
            </th>
            <td>{figure(atStart)}</td>
            <td>{figure(joined)}</td>
            <td>{row < unsettled && left > 0 ? `${figure(left)} so far` : figure(left)}</td>
            <td>{figure(paused)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function StaysTable({ by, groups }: { by: string; groups: StayGroup[] }): ReactElement {
  return (
    <table
      className="compact-table stays stays--shares"
      aria-label={`How long members stay, by ${by.toLowerCase()}`}
    >
      <thead>
        <tr>
          <th scope="col" rowSpan={2}>
            {by}
          </th>
          <th scope="colgroup" colSpan={STAY_MARKS.length}>
            Still members after month
          </th>
        </tr>
        <tr>
          {STAY_MARKS.map((months) => (
            <th key={months} scope="col">
              {months}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {groups.map(({ name, members, left, averageMonths, beyond }) => (
          <tr key={name}>
            <th scope="row">
              {name}
              <small>{`${figure(members)} in all, ${figure(left)} gone`}</small>
              <small>{`Average ${averageMonths.toFixed(1)} months`}</small>
            </th>
            {beyond.map((share, column) => (
              <td key={column}>{share === null ? '—' : percent(share)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
