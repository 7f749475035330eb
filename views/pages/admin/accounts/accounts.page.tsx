import type { ReactElement } from 'react';
import { Badge, stateOptions, type State } from '../../../components/desk/badge.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Filters } from '../../../components/desk/filters.js';
import { Pager, type ListProps } from '../../../components/desk/pager.js';
import { PersonLink } from '../../../components/desk/person-link.js';
import { Table } from '../../../components/desk/table.js';

export interface AccountRow {
  id: string;
  personId: string;
  email: string;
  role: State;
  hasPassword: boolean;
  hasSecondFactor: boolean;
  createdAt: string;
}

const menus = { role: { label: 'Role', options: stateOptions('member', 'operator') } };

export const head = deskHead('Accounts');

export default function AccountsPage({ filter, list }: ListProps<AccountRow>): ReactElement {
  return (
    <DeskPage title="Accounts" lead="People who can sign in. An account is not a membership.">
      <Filters filter={filter} searchLabel="Email" menus={menus} />
      <Table
        label="Accounts"
        rows={list.rows}
        empty="No account matches. Someone who has not confirmed their sign-up has none yet: look under People."
        columns={{
          Email: ({ personId, email }) => <PersonLink personId={personId} email={email} />,
          Role: ({ role }) => <Badge state={role} />,
          'Second factor': ({ hasSecondFactor }) => (hasSecondFactor ? 'On' : 'Off'),
          Since: ({ createdAt }) => createdAt,
          Actions: ({ id }) => <a href={`/admin/members/${id}`}>Help them sign in</a>,
        }}
      />
      <Pager list={list} filter={filter} />
    </DeskPage>
  );
}
