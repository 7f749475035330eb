import type { ComponentProps, ReactElement } from 'react';
import { counted, figure, MOST_COUNTED } from '../../../../src/club/counted.js';
import type { PageOffer } from '../../../../src/club/offer.js';
import { planName } from '../../../../src/club/plans.js';
import { ConfirmAction } from '../../../components/desk/action.js';
import { Badge, stateOptions, type State } from '../../../components/desk/badge.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Filters, isFiltered, withFilter } from '../../../components/desk/filters.js';
import { Pager, type ListProps } from '../../../components/desk/pager.js';
import { PersonCell } from '../../../components/desk/person-link.js';
import { Table } from '../../../components/desk/table.js';
import { planOptions } from '../../../components/waitlist/plan-options.js';
import { useOffer } from '../../../shell.js';

export interface EntryRow {
  id: string;
  personId: string;
  place: number | null;
  name: string;
  email: string;
  zip: string;
  planId: string;
  status: State;
  news: boolean;
  joinedAt: string;
}

const menus = (offer: PageOffer): ComponentProps<typeof Filters>['menus'] => ({
  status: {
    label: 'Status',
    options: {
      'in-line': 'In line, invited or not',
      ...stateOptions('confirmed', 'invited', 'lapsed', 'admitted', 'unconfirmed'),
    },
  },
  plan: { label: 'Plan', options: planOptions(offer) },
  news: { label: 'Wants news', options: { yes: 'Yes', no: 'No' } },
});

export const head = deskHead('Waitlist');

export default function WaitlistPage({
  filter,
  list,
  total,
}: ListProps<EntryRow> & { total: number | null }): ReactElement {
  const offer = useOffer();
  return (
    <DeskPage
      title="Waitlist"
      lead={
        total === null
          ? `More than ${figure(MOST_COUNTED)} people found. The export has them all.`
          : `${counted(total, 'person', 'people')} ${isFiltered(filter) ? 'found' : 'in all, confirmed or not'}`
      }
      actions={
        <>
          <a className="button button--quiet" href={withFilter('/admin/waitlist.csv', filter)}>
            Export CSV
          </a>
          <a className="button button--quiet" href="/admin/waitlist/new">
            Add a person
          </a>
          <a className="button" href="/admin/letters/new">
            Write a letter
          </a>
        </>
      }
    >
      <Filters filter={filter} searchLabel="Name, email or ZIP" menus={menus(offer)} />
      <Table
        label="Waitlist"
        rows={list.rows}
        empty={
          isFiltered(filter)
            ? 'Nobody matches. Try fewer letters, or fewer filters.'
            : 'Nobody has joined yet. Share the home page, or bring your list in under Import.'
        }
        columns={{
          Person: ({ name, personId, email }) => <PersonCell name={name} personId={personId} email={email} />,
          Ticket: ({ place }) => place && figure(place),
          Status: ({ status }) => <Badge state={status} />,
          Plan: ({ planId }) => planName(offer, planId),
          ZIP: ({ zip }) => zip,
          News: ({ news }) => (news ? 'Yes' : 'No'),
          Joined: ({ joinedAt }) => joinedAt,
          Actions: ({ id, email }) => (
            <ConfirmAction
              path={`/admin/waitlist/${id}/erasure`}
              label="Erase"
              question={`Erase the entry of ${email}, and its mail, for good? Their other records stay.`}
            >
              Yes, erase
            </ConfirmAction>
          ),
        }}
      />
      <Pager list={list} filter={filter} />
    </DeskPage>
  );
}
