import CircleAlert from 'lucide-react/icons/circle-alert';
import CircleCheck from 'lucide-react/icons/circle-check';
import Clock from 'lucide-react/icons/clock';
import type { ReactElement } from 'react';
import { AskedAction } from './action.js';

export interface Finding {
  tone: 'good' | 'watch' | 'bad';
  text: string;
  link?: { label: string; href: string };
  action?: { label: string; path: string };
}

const icons = { good: CircleCheck, watch: Clock, bad: CircleAlert };

export function MailHealth({ findings }: { findings: Finding[] }): ReactElement {
  return (
    <ul className="findings">
      {findings.map(({ tone, text, link, action }) => {
        const Icon = icons[tone];
        return (
          <li key={text} className={`tone--${tone}`}>
            <Icon size={20} />
            <div>
              {text} {link && <a href={link.href}>{link.label}</a>}
              {action && (
                <AskedAction {...action} question="All of this mail will be sent at once.">
                  Yes, send it all
                </AskedAction>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
