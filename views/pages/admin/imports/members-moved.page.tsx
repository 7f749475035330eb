import type { ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import type { MemberCounts, RehearsedMonth } from '../../../../src/club/member-imports.js';
import { monthAndYear, monthName } from '../../../../src/club/shipment-dates.js';
import { ConfirmAction } from '../../../components/desk/action.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Faults, type FaultRow } from '../../../components/desk/imports/counts.js';
import { MemberCountTiles } from '../../../components/desk/imports/members.js';
import { Rehearsal } from '../../../components/desk/imports/rehearsal.js';
import { Panel } from '../../../components/desk/panel.js';

export interface MoveView {
  id: string;
  name: string;
  total: number;
  consent: string;
  firstMonth: string;
  counts: MemberCounts;
  rehearsal: RehearsedMonth[];
  faults: FaultRow[];
}

interface Props extends MoveView {
  at: string;
  isUndone: boolean;
  /** Why it can no longer be undone. */
  obstacle?: string;
  /** Those who were moved in, by any import, and have not had the letter. */
  untold: number;
}

export const head = deskHead('A move of members');

export default function MembersMovedPage(props: Props): ReactElement {
  return (
    <DeskPage
      title={props.name}
      lead={`Brought in on ${props.at}.`}
      actions={
        <a className="button button--quiet" href="/admin/memberships">
          See the members
        </a>
      }
    >
      {props.isUndone ? (
        <Panel title="Undone">
          <p role="status">
            Its members and their months are taken back, and those whom it changed are as before.
          </p>
        </Panel>
      ) : (
        <Moved {...props} />
      )}
    </DeskPage>
  );
}

function Moved({
  id,
  firstMonth,
  counts,
  rehearsal,
  faults,
  consent,
  obstacle,
  untold,
}: Props): ReactElement {
  return (
    <>
      <MemberCountTiles counts={counts} />
      <Panel title={counts.added + counts.former > 0 ? 'Moved in' : 'Imported'}>
        <p role="status">{`The move mailed nobody. This is what its rehearsal said, from ${monthAndYear(firstMonth)}.`}</p>
        <Rehearsal months={rehearsal} />
        {consent && <p>{`Where they agreed to news: ${consent}`}</p>}
        <p>
          <a href={`/admin/shipments/${firstMonth}`}>{`Open ${monthName(firstMonth)}’s shipment`}</a>
        </p>
      </Panel>
      <Faults id={id} first={faults} faulty={counts.faulty} />
      {untold > 0 && (
        <Panel title="Tell them, if you like">
          <p>
            A short letter says where their cards will now come from, with their months and a link to their
            membership. <a href="/admin/mail/templates?kind=membership-move">Read it first</a>.
          </p>
          <ConfirmAction
            path="/admin/imports/members/letter"
            label={`Write to ${counted(untold, 'member')}`}
            question="It goes to every member who was moved in and has not had it."
          >
            Yes, send the letter
          </ConfirmAction>
        </Panel>
      )}
      <Panel title="If something is wrong">
        {obstacle ? (
          <p>{`It cannot be undone now. ${obstacle} You can change a member’s months on their page.`}</p>
        ) : (
          <>
            <p>
              <a href="/admin/imports/members">Bring a corrected list</a> to see what would change, or take it
              all back.
            </p>
            <ConfirmAction
              path={`/admin/imports/${id}/undo`}
              label="Undo this move"
              question="Those whom it moved in are members no more, and those whom it changed are as before. Nobody is mailed, and nothing changes at Stripe."
            >
              Yes, undo it
            </ConfirmAction>
          </>
        )}
      </Panel>
    </>
  );
}
