import { useEffect, useState, type ReactElement } from 'react';
import { AskedAction } from './action.js';
import { counted, figure } from './counted.js';

export type Progress = Partial<Record<'waiting' | 'sent' | 'failed' | 'cancelled', number>>;

const REFRESH_MS = 2000;

/** Follows a letter until none of its mail is waiting. */
export function LetterProgress({
  path,
  recipients,
  initial,
}: {
  path: string;
  recipients: number;
  initial: Progress;
}): ReactElement {
  const [progress, setProgress] = useState(initial);
  const { waiting = 0, sent = 0, failed = 0, cancelled = 0 } = progress;
  const sending = waiting > 0;

  useEffect(() => {
    if (!sending) return;
    const refresh = async (): Promise<void> => {
      const response = await fetch(`${path}/progress`, { headers: { Accept: 'application/json' } });
      if (response.ok) setProgress((await response.json()) as Progress);
    };
    // A refresh that fails is made up for by the next.
    const timer = setInterval(() => void refresh().catch(() => undefined), REFRESH_MS);
    return () => clearInterval(timer);
  }, [path, sending]);

  const gone = recipients - waiting - sent - failed - cancelled;
  return (
    <>
      <progress value={recipients - waiting} max={recipients || 1} aria-label="Progress" />
      <p role="status">{`${figure(sent)} of ${figure(recipients)} sent. ${figure(waiting)} waiting, ${figure(failed)} failed, ${figure(cancelled)} cancelled.`}</p>
      {gone > 0 && <p className="desk__lead">{`${counted(gone, 'mail')} no longer in the mail log.`}</p>}
      {failed > 0 && <a href="/admin/mail?state=failed">See failed mail</a>}
      {sending && (
        <AskedAction
          path={`${path}/stop`}
          label="Stop sending"
          question="Mail that has not left yet is cancelled. A stopped letter can’t be resumed."
        >
          Yes, stop it
        </AskedAction>
      )}
    </>
  );
}
