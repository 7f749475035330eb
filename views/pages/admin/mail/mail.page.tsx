import type { ReactElement, ReactNode } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { Action, ConfirmAction } from '../../../components/desk/action.js';
import { Badge, stateOptions, type State } from '../../../components/desk/badge.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { AllowMailAction, listedNote, type ListedFor } from '../../../components/desk/mail/do-not-mail.js';
import { Filters, isFiltered } from '../../../components/desk/filters.js';
import { Findings, type Finding } from '../../../components/desk/findings.js';
import { Pager, type ListProps } from '../../../components/desk/pager.js';
import { PersonLink } from '../../../components/desk/person-link.js';
import { Table, TwoLines } from '../../../components/desk/table.js';

export interface MailRow {
  id: string;
  recipient: string;
  personId: string | null;
  kind: string;
  state: State;
  feedback: State | null;
  /** Why its address is on the do-not-mail list now. */
  listed?: ListedFor;
  attempts: number;
  lastAnswer: string;
  /** What it waits for, or when it finished if that took a while. */
  note: string;
  createdAt: string;
}

interface Props extends ListProps<MailRow> {
  kinds: Record<string, string>;
  troubles: Finding[];
  failed: number;
}

const states = stateOptions('waiting', 'sent', 'failed', 'withheld', 'cancelled');

const responses = stateOptions('bounced', 'complained', 'unsubscribed');

export const head = deskHead('Mail log');

export default function MailPage({ filter, list, kinds, troubles, failed }: Props): ReactElement {
  return (
    <DeskPage
      title="Mail log"
      lead={filter.letter && 'Only the mail of one letter'}
      actions={
        <>
          <a className="button button--quiet" href="/admin/mail/templates">
            Templates
          </a>
          <a className="button button--quiet" href="/admin/mail/test">
            Send a test
          </a>
        </>
      }
    >
      {(troubles.length > 0 || failed > 0) && (
        <div className="desk-panel">
          {troubles.length > 0 && <Findings findings={troubles} />}
          {failed > 0 && (
            <ConfirmAction
              path="/admin/mail/retry"
              label="Retry all failed"
              question={`${counted(failed, 'failed mail')} will be tried again now.`}
            >
              Yes, retry
            </ConfirmAction>
          )}
        </div>
      )}
      <Filters
        filter={filter}
        searchLabel="Address"
        menus={{
          state: { label: 'State', options: states },
          kind: { label: 'Kind', options: kinds },
          feedback: { label: 'Response', options: responses },
        }}
      />
      <Table
        label="Mail"
        rows={list.rows}
        empty={
          isFiltered(filter)
            ? 'No mail matches. The address may have been mistyped: try a part of it.'
            : 'No mail yet. Send a test to see that it gets through.'
        }
        columns={{
          To: ({ recipient, personId, kind }) => (
            <TwoLines under={kind}>
              <PersonLink personId={personId} email={recipient} />
            </TwoLines>
          ),
          State: ({ state, feedback, note, listed }) => (
            <TwoLines under={listed ? listedNote(listed) : note}>
              <Badge state={feedback ?? state} />
            </TwoLines>
          ),
          Attempts: ({ attempts }) => attempts,
          'Last answer': ({ lastAnswer }) => lastAnswer && <samp>{lastAnswer}</samp>,
          Written: ({ createdAt }) => createdAt,
          Actions: actionsOn,
        }}
      />
      <Pager list={list} filter={filter} />
    </DeskPage>
  );
}

function actionsOn({ id, state, listed }: MailRow): ReactNode {
  const isOver = state === 'sent' || state === 'cancelled';
  // Retrying is of no use while a bounce stops all mail to the address.
  if (listed && (isOver || listed === 'bounce'))
    return <AllowMailAction path={`/admin/mail/${id}`} reason={listed} />;
  if (isOver) return null;
  return (
    <div className="desk__actions">
      <Action path={`/admin/mail/${id}/retry`}>{state === 'failed' ? 'Retry' : 'Send now'}</Action>
      <ConfirmAction
        path={`/admin/mail/${id}/cancellation`}
        label="Cancel"
        question="This mail will never be sent."
      >
        Yes, cancel it
      </ConfirmAction>
    </div>
  );
}
