import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Filters, withFilter } from '../../../components/desk/filters.js';
import { Pager, type ListProps } from '../../../components/desk/pager.js';
import { PersonCell } from '../../../components/desk/person-link.js';
import { Table } from '../../../components/desk/table.js';

export interface PersonRow {
  id: string;
  name: string;
  email: string;
  knownSince: string;
}

export const head = deskHead('People');

export default function PeoplePage({
  filter,
  list,
}: ListProps<PersonRow & { roles: string[] }>): ReactElement {
  return (
    <DeskPage
      title="People"
      lead="Everyone the club knows, for any reason."
      actions={
        <a className="button button--quiet" href={withFilter('/admin/people.csv', filter)}>
          Export CSV
        </a>
      }
    >
      <Filters filter={filter} searchLabel="Name, restaurant or address" />
      <Table
        label="People"
        rows={list.rows}
        empty="Nobody matches. Try fewer letters, or a part of their email address."
        columns={{
          Person: ({ id, name, email }) => <PersonCell name={name} personId={id} email={email} />,
          'Known for': ({ roles }) => roles.join(' · ') || 'Mail only',
          Since: ({ knownSince }) => knownSince,
        }}
      />
      <Pager list={list} filter={filter} />
    </DeskPage>
  );
}
