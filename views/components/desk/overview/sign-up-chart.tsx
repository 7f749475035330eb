import type { ReactElement } from 'react';
import { counted, figure } from '../../../../src/club/counted.js';

const series = { waitlist: 'Waitlist', applications: 'Applications', accounts: 'Accounts' } as const;
type Series = keyof typeof series;
const names = Object.keys(series) as Series[];

export type Day = { label: string } & Record<Series, number>;

const total = (day: Day, of: Series[] = names): number => of.reduce((sum, name) => sum + day[name], 0);

/** Stacked bars. The words are HTML, so they keep their size while the bars stretch. */
export function SignUpChart({ days }: { days: Day[] }): ReactElement {
  const top = 2 * Math.ceil(Math.max(1, ...days.map((day) => total(day))) / 2);
  const all = days.reduce((sum, day) => sum + total(day), 0);
  return (
    <div className="chart">
      <ul className="chart__key">
        {names.map((name) => (
          <li key={name} className={`chart__${name}`}>
            {series[name]} <strong>{figure(days.reduce((sum, day) => sum + day[name], 0))}</strong>
          </li>
        ))}
      </ul>
      <div className="chart__scale" aria-hidden>
        {[top, top / 2, 0].map((mark) => (
          <span key={mark}>{figure(mark)}</span>
        ))}
      </div>
      <svg
        viewBox={`0 0 ${days.length} ${top}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${counted(all, 'sign-up')} in ${days.length} days`}
      >
        <path d={[0, top / 2, top].map((y) => `M0 ${y}H${days.length}`).join('')} />
        {days.map((day, x) => (
          <g key={day.label}>
            <title>{`${day.label}: ${names.map((name) => `${series[name]} ${day[name]}`).join(', ')}`}</title>
            {names.map((name, index) => (
              <rect
                key={name}
                className={`chart__${name}`}
                x={x + 0.15}
                y={top - total(day, names.slice(0, index + 1))}
                width={0.7}
                height={day[name]}
              />
            ))}
          </g>
        ))}
      </svg>
      <div className="chart__days" aria-hidden>
        <span>{days[0]?.label}</span>
        <span>{days[Math.floor(days.length / 2)]?.label}</span>
        <span>Today</span>
      </div>
    </div>
  );
}
