import CircleAlert from 'lucide-react/icons/circle-alert';
import CircleCheck from 'lucide-react/icons/circle-check';
import Clock from 'lucide-react/icons/clock';
import type { ReactElement } from 'react';
import { Action, ConfirmAction } from './action.js';

export interface Finding {
  tone: 'good' | 'watch' | 'bad';
  text: string;
  /** The mail server's own words. */
  detail?: string;
  link?: { label: string; href: string };
  /** With a question, it asks before it acts. */
  action?: { label: string; path: string; question?: string };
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
              {text} {link && <a href={link.href}>{link.label}</a>}
              {detail && (
                <p>
                  <samp>{detail}</samp>
                </p>
              )}
              {action?.question ? (
                <ConfirmAction {...action} question={action.question}>
                  Yes, send it all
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
