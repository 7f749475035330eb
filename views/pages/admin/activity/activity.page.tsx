import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Filters } from '../../../components/desk/filters.js';
import { Pager, type ListProps } from '../../../components/desk/pager.js';
import { PersonLink, type PersonRef } from '../../../components/desk/person-link.js';
import { Table, TwoLines } from '../../../components/desk/table.js';

export interface ActivityRow {
  id: string;
  /** An actor with no page has a name in place of the address, such as “Stripe”. */
  actor: PersonRef;
  action: string;
  subject: string;
  person: PersonRef | null;
  at: string;
}

export const head = deskHead('Activity');

export default function ActivityPage({ filter, list }: ListProps<ActivityRow>): ReactElement {
  return (
    <DeskPage title="Activity" lead="Who did what on the desk, and when.">
      <Filters filter={filter} searchLabel="Operator, action or name" />
      <Table
        label="Activity"
        rows={list.rows}
        empty={
          filter.q
            ? 'No action matches. Try fewer letters.'
            : 'Nothing yet. Whatever an operator changes or exports is recorded here.'
        }
        columns={{
          What: ({ action, subject, person }) => (
            <TwoLines
              under={
                <>
                  {subject}
                  {subject && person && ' · '}
                  {person && <PersonLink {...person} />}
                </>
              }
            >
              {action}
            </TwoLines>
          ),
          Who: ({ actor }) => <PersonLink {...actor} />,
          When: ({ at }) => at,
        }}
      />
      <Pager list={list} filter={filter} />
    </DeskPage>
  );
}
