import type { ReactElement } from 'react';
import { figure } from '../../../../src/club/counted.js';
import type { ImportState } from '../../../../src/club/import-fields.js';
import { Pill, type Tone } from '../../../components/desk/badge.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import type { ImportView } from '../../../components/desk/imports/counts.js';
import { ListForm } from '../../../components/desk/imports/forms.js';
import { Pager, type Paged } from '../../../components/desk/pager.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { Table, TwoLines } from '../../../components/desk/table.js';

const states: Record<ImportState, [words: string, tone: Tone]> = {
  reading: ['Being read', 'watch'],
  refused: ['Cannot be read', 'plain'],
  draft: ['Not imported yet', 'watch'],
  running: ['Importing', 'watch'],
  stopped: ['Stopped', 'watch'],
  done: ['Imported', 'good'],
  undoing: ['Undoing', 'watch'],
  undone: ['Undone', 'plain'],
};

export const head = deskHead('Import');

export default function ImportsPage({ list }: { list: Paged<ImportView> }): ReactElement {
  return (
    <DeskPage
      title="Import"
      lead="Bring a list onto the waitlist. You see a preview first, and no mail is sent."
      actions={
        <>
          <a className="button button--quiet" href="/admin/waitlist/new">
            Add a person
          </a>
          <a className="button button--quiet" href="/admin/imports/members">
            Move members in
          </a>
        </>
      }
    >
      <NarrowPanel>
        <ListForm />
      </NarrowPanel>
      <Table
        label="Earlier imports"
        rows={list.rows}
        empty="The lists that you bring will show up here."
        columns={{
          List: ({ id, name, ofMembers }) => (
            <TwoLines under={ofMembers ? 'Members' : 'Waitlist'}>
              <a href={`/admin/imports/${id}`}>{name}</a>
            </TwoLines>
          ),
          State: ({ state }) => <Pill tone={states[state][1]}>{states[state][0]}</Pill>,
          Rows: ({ total }) => figure(total),
          New: ({ counts }) => figure(counts.added + counts.applications),
          Faulty: ({ counts }) => figure(counts.faulty),
          When: ({ at }) => at,
        }}
      />
      <Pager list={list} />
    </DeskPage>
  );
}
