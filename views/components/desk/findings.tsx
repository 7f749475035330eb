import CircleAlert from 'lucide-react/icons/circle-alert';
import CircleCheck from 'lucide-react/icons/circle-check';
import Clock from 'lucide-react/icons/clock';
import type { ReactElement } from 'react';
import { Action, ConfirmAction } from './action.js';
import { WholeTimes } from './whole-times.js';

/** One line of a status report: what is fine or wrong, and what to do about it. */
export interface Finding {
  tone: 'good' | 'watch' | 'bad';
  text: string;
  /** The mail server's own words. */
  detail?: string;
  link?: { label: string; href: string };
  /** With `confirm`, it asks before it acts. */
  action?: { label: string; path: string; confirm?: { question: string; button: string } };
}

const icons = { good: CircleCheck, watch: Clock, bad: CircleAlert };

export function Findings({ findings }: { findings: Finding[] }): ReactElement {
  return (
    <ul className="findings">
      {findings.map(({ tone, text, detail, link, action }) => {
        const Icon = icons[tone];
        return (
          <li key={text} className={`tone--${tone}`}>
            <Icon size={20} />
            <div>
              <WholeTimes text={text} /> {link && <a href={link.href}>{link.label}</a>}
              {detail && (
                <p>
                  <samp>{detail}</samp>
                </p>
              )}
              {action?.confirm ? (
                <ConfirmAction label={action.label} path={action.path} question={action.confirm.question}>
                  {action.confirm.button}
                </ConfirmAction>
              ) : (
                action && <Action path={action.path}>{action.label}</Action>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
