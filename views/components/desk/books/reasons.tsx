import type { ReactElement } from 'react';
import { figure } from '../../../../src/club/counted.js';
import { leavingReasons, type LeavingReason } from '../../../../src/club/leaving.js';
import { Panel } from '../panel.js';

export interface Reasons {
  /** The commonest first. A null reason is for those who gave none. */
  counts: { reason: LeavingReason | null; count: number }[];
  /** Newest first. */
  comments: { personId: string; day: string; reason: LeavingReason; comment: string }[];
}

export function ReasonsPanel({ counts, comments }: Reasons): ReactElement {
  const total = counts.reduce((sum, { count }) => sum + count, 0);
  return (
    <Panel title="Why subscribers cancel">
      {total === 0 ? (
        <p>Nobody has canceled in the last twelve months. Whoever does is asked why, and need not answer.</p>
      ) : (
        <>
          <p>In the last twelve months. Some may still have paid months left.</p>
          <ul className="shares">
            {counts.map(({ reason, count }) => (
              <li key={reason ?? 'none'}>
                <span>{reason ? leavingReasons[reason] : 'No answer'}</span>
                <span>{figure(count)}</span>
                <progress value={count} max={total} aria-hidden />
              </li>
            ))}
          </ul>
        </>
      )}
      {comments.length > 0 && (
        <ul className="last-words" aria-label="What they wrote lately">
          {comments.map(({ personId, day, reason, comment }, at) => (
            <li key={at}>
              <blockquote>{comment}</blockquote>
              <small>
                {`${leavingReasons[reason]} · `}
                <a href={`/admin/people/${personId}`}>{`Canceled on ${day}`}</a>
              </small>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
