import type { ReactElement } from 'react';
import { Badge, stateOptions, type State } from '../../components/desk/badge.js';
import { deskHead, DeskPage } from '../../components/desk/desk-page.js';
import { Filters } from '../../components/desk/filters.js';
import { Pager, type ListProps } from '../../components/desk/pager.js';
import { Table } from '../../components/desk/table.js';

export interface AccountRow {
  id: string;
  email: string;
  role: State;
  hasPassword: boolean;
  hasSecondFactor: boolean;
  createdAt: string;
}

const menus = { role: { label: 'Role', options: stateOptions('member', 'operator') } };

export const head = deskHead('Members');

export default function MembersPage({ filter, list }: ListProps<AccountRow>): ReactElement {
  return (
    <DeskPage title="Members" lead="People with an account. An account is not a subscription.">
      <Filters filter={filter} searchLabel="Email" menus={menus} />
      <Table
        label="Members"
        rows={list.rows}
        empty="No account matches. Someone who has not confirmed their sign-up has none yet: look in the mail log."
        columns={{
          Email: ({ id, email }) => <a href={`/admin/members/${id}`}>{email}</a>,
          Role: ({ role }) => <Badge state={role} />,
          'Second factor': ({ hasSecondFactor }) => (hasSecondFactor ? 'On' : 'Off'),
          Since: ({ createdAt }) => createdAt,
        }}
      />
      <Pager list={list} filter={filter} />
    </DeskPage>
  );
}
