import type { ReactElement } from 'react';
import { figure } from '../../../../src/club/counted.js';
import { Badge, type State } from '../../../components/desk/badge.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { shortfall, type Progress } from '../../../components/desk/letters/letter-progress.js';
import { Pager, type Paged } from '../../../components/desk/pager.js';
import { Table, TwoLines } from '../../../components/desk/table.js';

export interface LetterRow {
  id: string;
  subject: string;
  /** Its audience, in words. */
  to: string;
  state: State;
  recipients: number;
  progress: Progress;
  /** When it starts or started. For a draft, when it was written. */
  when: string;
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
          To: ({ to }) => to,
          State: ({ state, progress }) => (
            <TwoLines under={shortfall(progress)}>
              <Badge state={state} />
            </TwoLines>
          ),
          People: ({ state, recipients }) =>
            state === 'draft' || state === 'scheduled' ? '—' : figure(recipients),
          When: ({ when }) => when,
        }}
      />
      <Pager list={list} />
    </DeskPage>
  );
}
