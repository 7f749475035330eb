import type { ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import {
  leaverLists,
  ranOut,
  REMIND_AFTER_DAYS,
  renewalNames,
  standingNames,
  type Renewal,
  type Standing,
} from '../../../../src/club/membership.js';
import { ConfirmAction } from '../../../components/desk/action.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Filters, isFiltered } from '../../../components/desk/filters.js';
import { Findings } from '../../../components/desk/findings.js';
import { Pager, type ListProps } from '../../../components/desk/pager.js';
import { PersonCell } from '../../../components/desk/person-link.js';
import { StandingBadge } from '../../../components/desk/memberships/standing-badge.js';
import { Table } from '../../../components/desk/table.js';
import type { PersonRow } from '../people/people.page.js';

interface Props extends ListProps<
  PersonRow & { standing: Standing | null; monthsLeft: number; renewal?: Renewal }
> {
  /** How many paid by hand, and have lately had their last package. */
  toAsk: number;
  toRemind: number;
}

const menus = {
  standing: { label: 'Standing', options: { '': 'All members', ...standingNames, ...leaverLists } },
};

export const head = deskHead('Members');

export default function MembershipsPage({ filter, list, toAsk, toRemind }: Props): ReactElement {
  return (
    <DeskPage
      title="Members"
      lead="People with paid months left, or a subscription that will renew."
      actions={
        <>
          <a className="button button--quiet" href="/admin/memberships?standing=not-renewing">
            Who will not renew
          </a>
          <a className="button button--quiet" href="/admin/memberships.csv">
            Export CSV
          </a>
          <a className="button" href="/admin/letters/new">
            Write a letter
          </a>
        </>
      }
    >
      {toAsk > 0 && (
        <Findings
          findings={[
            {
              tone: 'watch',
              text: ranOut(toAsk),
              link: { label: 'See whom to ask for payment', href: '/admin/memberships?standing=to-ask' },
            },
          ]}
        />
      )}
      {toRemind > 0 && (
        <ConfirmAction
          path="/admin/memberships/reminders"
          label={`Remind ${counted(toRemind, 'person', 'people')} of their invitation`}
          question={`They were invited at least ${REMIND_AFTER_DAYS} days ago, and have not joined. Each gets one reminder, and never a second.`}
        >
          Yes, remind them
        </ConfirmAction>
      )}
      <Filters filter={filter} searchLabel="Name or email" menus={menus} />
      <Table
        label="Members"
        rows={list.rows}
        empty={
          isFiltered(filter) ? (
            'Nobody matches. Try fewer letters, or another standing.'
          ) : (
            <>
              No members yet. Invite the next in line with a letter, record paid months on a person’s page, or{' '}
              <a href="/admin/imports/members">move a running club in</a>.
            </>
          )
        }
        columns={{
          Person: ({ id, name, email }) => <PersonCell name={name} personId={id} email={email} />,
          Standing: ({ standing }) => standing && <StandingBadge standing={standing} />,
          'Months left': ({ monthsLeft }) => monthsLeft,
          Renews: ({ renewal }) => renewal && renewalNames[renewal],
        }}
      />
      <Pager list={list} filter={filter} />
    </DeskPage>
  );
}
