import type { ReactElement } from 'react';

export interface TimelineEvent {
  at: string;
  what: string;
  detail?: string;
}

export function Timeline({ events }: { events: TimelineEvent[] }): ReactElement {
  return (
    <ol className="timeline">
      {events.map(({ at, what, detail }, index) => (
        <li key={index}>
          <span className="timeline__time">{at}</span>
          <div>
            {what}
            {detail && <small>{detail}</small>}
          </div>
        </li>
      ))}
    </ol>
  );
}
