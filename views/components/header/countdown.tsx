import { useSyncExternalStore, type ReactElement } from 'react';

const units = [
  { name: 'days', seconds: 86_400, upTo: Infinity },
  { name: 'hours', seconds: 3600, upTo: 24 },
  { name: 'minutes', seconds: 60, upTo: 60 },
  { name: 'seconds', seconds: 1, upTo: 60 },
];

/** Ticks on the clock's own seconds, since an interval drifts and would now and then skip a digit. */
function everySecond(tick: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): void => {
    timer = setTimeout(
      () => {
        tick();
        wait();
      },
      1000 - (Date.now() % 1000),
    );
  };
  wait();
  return () => clearTimeout(timer);
}

/** Screen readers read a `timer` on request, and not each second. The server leaves the digits blank. */
export function Countdown({ target }: { target: number }): ReactElement {
  const left = useSyncExternalStore(
    everySecond,
    () => Math.max(0, Math.ceil((target - Date.now()) / 1000)),
    () => undefined,
  );
  return (
    <p className="countdown needs-script" role="timer">
      {units.map(({ name, seconds, upTo }) => (
        <span key={name}>
          <b translate="no">
            {left === undefined ? '' : String(Math.floor(left / seconds) % upTo).padStart(2, '0')}
          </b>
          <span className="countdown__letter" aria-hidden>
            {name[0]}
          </span>
          <span className="visually-hidden">{name}</span>
        </span>
      ))}
    </p>
  );
}
