import type { ReactElement } from 'react';
import { counted, figure } from '../../../../src/club/counted.js';
import { ConfirmAction } from '../action.js';
import { withFilter } from '../filters.js';
import { usePolling } from '../use-polling.js';

/** Each figure's words, and the mail log's filter for it. Complaints and unsubscribes are among the sent. */
const figures = {
  sent: ['Sent', { state: 'sent' }],
  waiting: ['Waiting', { state: 'waiting' }],
  failed: ['Failed', { state: 'failed' }],
  bounced: ['Bounced', { feedback: 'bounced' }],
  complained: ['Complained', { feedback: 'complained' }],
  unsubscribed: ['Unsubscribed', { feedback: 'unsubscribed' }],
} as const;

export type Progress = Partial<Record<keyof typeof figures | 'cancelled' | 'withheld', number>>;

const REFRESH_MS = 2000;

/** "2 failed, 1 bounced": whatever keeps a letter from having reached everyone. */
export const shortfall = (progress: Progress): string =>
  (['waiting', 'failed', 'bounced', 'cancelled'] as const)
    .flatMap((name) => (progress[name] ? `${figure(progress[name])} ${name}` : []))
    .join(', ');

interface Props {
  id: string;
  recipients: number;
  invites: boolean;
  isStopped: boolean;
  initial: Progress;
}

/** Follows a letter until none of its mail is waiting. */
export function LetterProgress({ id, recipients, invites, isStopped, initial }: Props): ReactElement {
  const path = `/admin/letters/${id}`;
  const progress = usePolling(`${path}/progress`, initial, ({ waiting = 0 }) => waiting > 0, REFRESH_MS);
  const { waiting = 0, sent = 0, failed = 0, bounced = 0, cancelled = 0 } = progress;
  const known = waiting + sent + failed + bounced + cancelled;
  const total = Math.max(recipients, known);
  return (
    <>
      <progress value={total - waiting - cancelled} max={total || 1} aria-label="Progress" />
      <p role="status">{`${figure(sent)} of ${figure(total)} sent${cancelled ? `, ${figure(cancelled)} canceled` : ''}.`}</p>
      <dl className="letter-figures">
        {Object.entries(figures).map(([name, [words, filter]]) => {
          const count = progress[name as keyof typeof figures] ?? 0;
          return (
            <div key={name}>
              <dt>
                {count > 0 ? (
                  <a href={withFilter('/admin/mail', { letter: id, ...filter })}>{words}</a>
                ) : (
                  words
                )}
              </dt>
              <dd>{figure(count)}</dd>
            </div>
          );
        })}
      </dl>
      {invites && failed + bounced + cancelled > 0 && (
        <p>{`${counted(failed + bounced + cancelled, 'invitation')} did not arrive, and gave no place away.`}</p>
      )}
      {total > known && (
        <p className="desk__lead">{`${counted(total - known, 'mail')} no longer in the mail log.`}</p>
      )}
      {waiting > 0 && isStopped && (
        <p>{`${counted(waiting, 'mail')} had begun to leave, and may still arrive.`}</p>
      )}
      {waiting > 0 && !isStopped && (
        <ConfirmAction
          path={`${path}/stop`}
          label="Stop sending"
          question="Mail that has not left yet is canceled. A stopped letter can’t be resumed."
        >
          Yes, stop it
        </ConfirmAction>
      )}
    </>
  );
}
