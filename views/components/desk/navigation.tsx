import { Fragment, type ReactElement } from 'react';
import { useShell } from '../../shell.js';

/**
 * The desk's pages, by an owner's jobs. A job's link leads to its first page. A new page joins a job: what is paid
 * or owed goes under Money, and what the club offers or says about itself under Club.
 */
const jobs: Record<string, Record<string, string>> = {
  Overview: { '/admin': 'Overview' },
  Shipments: { '/admin/shipments': 'Shipments' },
  Partners: { '/admin/partners': 'All partners', '/admin/applications': 'Applications' },
  People: {
    '/admin/people': 'Everyone',
    '/admin/memberships': 'Members',
    '/admin/books/members': 'Who stays',
    '/admin/waitlist': 'Waitlist',
    '/admin/enrollment': 'Places',
    '/admin/members': 'Accounts',
    '/admin/imports': 'Import',
    '/admin/sources': 'Sources',
  },
  Money: { '/admin/books': 'The books', '/admin/payments': 'Payments', '/admin/gifts': 'Gifts' },
  Mail: { '/admin/mail': 'Mail log', '/admin/letters': 'Letters', '/admin/queues': 'Queue' },
  Club: {
    '/admin/plans': 'Plans',
    '/admin/site': 'Site',
    '/admin/operators': 'Operators',
    '/admin/activity': 'Activity',
  },
};

/** Records with addresses of their own, and the page that they belong under. */
const parents: Record<string, string> = {
  '/admin/batches': '/admin/partners',
  '/admin/club': '/admin/site',
  '/admin/faq': '/admin/site',
  '/admin/costs': '/admin/partners',
  '/admin/codes': '/admin/partners',
  '/admin/cards': '/admin/shipments',
  '/admin/restore': '/admin',
};

/** Every job, and the pages of the open one: under it on a wide screen, and under them all on a phone. */
export function Navigation(): ReactElement {
  const { path } = useShell();
  const section = path.split('/').slice(0, 3).join('/');
  const current = Object.values(jobs).some((pages) => path in pages) ? path : (parents[section] ?? section);
  return (
    <nav className="desk-nav" aria-label="Desk">
      {Object.entries(jobs).map(([job, pages]) => (
        <Fragment key={job}>
          <a href={Object.keys(pages)[0]} aria-current={current in pages || undefined}>
            {job}
          </a>
          {current in pages && !Object.values(pages).includes(job) && (
            <div className="desk-nav__pages" role="group" aria-label={job}>
              {Object.entries(pages).map(([href, label]) => (
                <a key={href} href={href} aria-current={href === current ? 'page' : undefined}>
                  {label}
                </a>
              ))}
            </div>
          )}
        </Fragment>
      ))}
    </nav>
  );
}
