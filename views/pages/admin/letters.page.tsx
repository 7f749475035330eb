import type { ReactElement } from 'react';
import { Badge, type State } from '../../components/desk/badge.js';
import { figure } from '../../components/desk/counted.js';
import { deskHead, DeskPage } from '../../components/desk/desk-page.js';
import { Pager, type Paged } from '../../components/desk/pager.js';
import { Table } from '../../components/desk/table.js';

export interface LetterRow {
  id: string;
  subject: string;
  audience: 'invitation' | 'news';
  places: number;
  state: State;
  recipients: number;
  createdAt: string;
}

export const head = deskHead('Letters');

export default function LettersPage({ list }: { list: Paged<LetterRow> }): ReactElement {
  return (
    <DeskPage
      title="Letters"
      actions={
        <a className="button" href="/admin/letters/new">
          Write a letter
        </a>
      }
    >
      <Table
        label="Letters"
        rows={list.rows}
        empty="No letters yet. Write one to invite the next people in line, or to send news to those who asked for it."
        columns={{
          Subject: ({ id, subject }) => <a href={`/admin/letters/${id}`}>{subject}</a>,
          To: ({ audience, places }) =>
            audience === 'news' ? 'Everyone who wants news' : `The next ${figure(places)} in line`,
          State: ({ state }) => <Badge state={state} />,
          People: ({ state, recipients }) => (state === 'draft' ? '—' : figure(recipients)),
          Written: ({ createdAt }) => createdAt,
        }}
      />
      <Pager list={list} />
    </DeskPage>
  );
}
