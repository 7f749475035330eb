import Check from 'lucide-react/icons/check';
import type { ReactElement } from 'react';
import { Action } from '../action.js';
import { Panel } from '../panel.js';
import { WholeTimes } from '../whole-times.js';

export interface SetupStep {
  title: string;
  isDone: boolean;
  /** What to do or, once it is done, how things stand. */
  text: string;
  links: { label: string; href: string }[];
  action?: { label: string; path: string };
}

export function FirstEvening({ steps }: { steps: SetupStep[] }): ReactElement {
  const done = steps.filter(({ isDone }) => isDone).length;
  return (
    <Panel title="Your first evening">
      <p>{`${done} of ${steps.length} done. Each step ticks itself, and the list goes once your first cards leave.`}</p>
      <progress value={done} max={steps.length} aria-hidden />
      <ol className="checklist plain-list">
        {steps.map(({ title, isDone, text, links, action }, index) => (
          <li key={title} data-done={isDone || undefined}>
            <span className="checklist__mark" aria-hidden>
              {isDone ? <Check size={18} /> : index + 1}
            </span>
            <div>
              <h3>
                {title}
                <span className="visually-hidden">{isDone ? ': done' : ': to do'}</span>
              </h3>
              <p>
                <WholeTimes text={text} />
              </p>
              {!isDone && (
                <div className="checklist__ways">
                  {links.map(({ label, href }) => (
                    <a key={href} href={href}>
                      {label}
                    </a>
                  ))}
                  {action && <Action path={action.path}>{action.label}</Action>}
                </div>
              )}
            </div>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
