import type { ReactElement } from 'react';
import { Badge, type State } from '../../../components/desk/badge.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Filters, withFilter } from '../../../components/desk/filters.js';
import { Pager, type ListProps } from '../../../components/desk/pager.js';
import { PersonCell } from '../../../components/desk/person-link.js';
import { Table, TwoLines } from '../../../components/desk/table.js';

export interface ApplicationRow {
  id: string;
  personId: string;
  status: State;
  restaurantName: string;
  contactName: string;
  email: string;
  address: string;
  appliedAt: string;
}

const tabs = {
  '': 'All',
  waiting: 'Waiting',
  approved: 'Approved',
  declined: 'Declined',
  held: 'Held as likely spam',
};

export const head = deskHead('Applications');

export default function ApplicationsPage({ filter, list }: ListProps<ApplicationRow>): ReactElement {
  return (
    <DeskPage
      title="Applications"
      actions={
        <a className="button button--quiet" href={withFilter('/admin/applications.csv', filter)}>
          Export CSV
        </a>
      }
    >
      <nav className="desk__tabs" aria-label="Status">
        {Object.entries(tabs).map(([status, label]) => (
          <a
            key={status}
            href={withFilter('/admin/applications', { ...filter, status })}
            aria-current={status === filter.status ? 'page' : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      <Filters filter={filter} searchLabel="Name, email or address" />
      <Table
        label="Applications"
        rows={list.rows}
        empty={
          filter.q
            ? 'No application matches. Try fewer letters, or another tab.'
            : 'Nothing here. Restaurants apply through the form on the home page.'
        }
        columns={{
          Restaurant: ({ id, restaurantName, address }) => (
            <TwoLines under={address}>
              <a href={`/admin/applications/${id}`}>{restaurantName}</a>
            </TwoLines>
          ),
          Contact: ({ contactName, personId, email }) => (
            <PersonCell name={contactName} personId={personId} email={email} />
          ),
          Status: ({ status }) => <Badge state={status} />,
          Applied: ({ appliedAt }) => appliedAt,
        }}
      />
      <Pager list={list} filter={filter} />
    </DeskPage>
  );
}
