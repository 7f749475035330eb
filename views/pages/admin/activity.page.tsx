import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../components/desk/desk-page.js';
import { Filters } from '../../components/desk/filters.js';
import { Pager, type ListProps } from '../../components/desk/pager.js';
import { Table, TwoLines } from '../../components/desk/table.js';

export interface ActionView {
  id: string;
  operator: string;
  action: string;
  subject: string;
  at: string;
}

export const head = deskHead('Activity');

export default function ActivityPage({ filter, list }: ListProps<ActionView>): ReactElement {
  return (
    <DeskPage title="Activity" lead="Who did what on the desk, and when.">
      <Filters filter={filter} searchLabel="Operator or action" />
      <Table
        label="Activity"
        rows={list.rows}
        empty={
          filter.q
            ? 'No action matches. Try fewer letters.'
            : 'Nothing yet. Whatever an operator changes or exports is recorded here.'
        }
        columns={{
          What: ({ action, subject }) => <TwoLines under={subject}>{action}</TwoLines>,
          Who: ({ operator }) => operator,
          When: ({ at }) => at,
        }}
      />
      <Pager list={list} filter={filter} />
    </DeskPage>
  );
}
