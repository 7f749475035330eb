import type { ReactElement } from 'react';
import { fates, TO_CHECK, type StagedMember } from '../../../../src/club/member-imports.js';
import { monthName } from '../../../../src/club/shipment-dates.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Filters } from '../../../components/desk/filters.js';
import { CorrectionForm, MemberTable, outcomes } from '../../../components/desk/imports/members.js';
import { Pager, type ListProps } from '../../../components/desk/pager.js';
import { NarrowPanel } from '../../../components/desk/panel.js';

interface Props extends ListProps<StagedMember> {
  id: string;
  name: string;
  /** Those of the rehearsal. */
  months: string[];
}

export const head = deskHead('Members in a preview');

export default function MembersListPage({ id, name, months, filter, list }: Props): ReactElement {
  const options = Object.fromEntries([
    ['', 'Everyone in the list'],
    [TO_CHECK, 'Months to check'],
    ...Object.entries(outcomes).map(([outcome, [words]]) => [outcome, words] as const),
    ...months.flatMap((month) =>
      Object.entries(fates).map(
        ([fate, words]) => [`${fate} ${month}`, `${words} in ${monthName(month)}`] as const,
      ),
    ),
  ]);
  return (
    <DeskPage
      title={name}
      lead="Each member, as the move would leave them. Nobody has been moved in yet."
      actions={
        <a className="button" href={`/admin/imports/${id}`}>
          Back to the preview
        </a>
      }
    >
      <Filters filter={filter} searchLabel="Name or email" menus={{ show: { label: 'Show', options } }} />
      <MemberTable id={id} members={list.rows} empty="Nobody matches. Try fewer letters, or show everyone." />
      <Pager list={list} filter={filter} path={`/admin/imports/${id}/members`} />
      <NarrowPanel>
        <h2 id="correct">Correct a member’s months</h2>
        <CorrectionForm id={id} email={list.rows.find(({ email }) => email === filter.q)?.email} />
      </NarrowPanel>
    </DeskPage>
  );
}
