import type { ReactElement } from 'react';
import { useShell } from '../../shell.js';

/** The desk's pages, by group. A group's own link leads to its first page. */
const groups: Record<string, Record<string, string>> = {
  Today: { '/admin': 'Overview', '/admin/payments': 'Payments' },
  Cards: {
    '/admin/shipments': 'Shipments',
    '/admin/partners': 'Partners',
    '/admin/applications': 'Applications',
  },
  People: {
    '/admin/people': 'People',
    '/admin/memberships': 'Members',
    '/admin/waitlist': 'Waitlist',
    '/admin/members': 'Accounts',
    '/admin/imports': 'Import',
    '/admin/sources': 'Sources',
  },
  Mail: { '/admin/letters': 'Letters', '/admin/mail': 'Mail', '/admin/queues': 'Queue' },
  Team: { '/admin/operators': 'Operators', '/admin/activity': 'Activity' },
};

/** Records with addresses of their own, and the page that they belong under. */
const parents: Record<string, string> = {
  '/admin/batches': '/admin/partners',
  '/admin/codes': '/admin/partners',
  '/admin/cards': '/admin/shipments',
};

/** A wide screen lists every page. A phone has a row of groups, and under it the pages of the open one. */
export function Navigation(): ReactElement {
  const section = useShell().path.split('/').slice(0, 3).join('/');
  const current = parents[section] ?? section;
  return (
    <nav className="desk-nav" aria-label="Desk">
      <div className="desk-nav__groups">
        {Object.entries(groups).map(([name, pages]) => (
          <a key={name} href={Object.keys(pages)[0]} aria-current={current in pages || undefined}>
            {name}
          </a>
        ))}
      </div>
      {Object.entries(groups).map(([name, pages]) => (
        <div key={name} className="desk-nav__pages" role="group" aria-label={name}>
          <p aria-hidden>{name}</p>
          {Object.entries(pages).map(([href, label]) => (
            <a key={href} href={href} aria-current={href === current ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </div>
      ))}
    </nav>
  );
}
