import type { ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import {
  doubtsInWords,
  FIRST_MONTH,
  TO_CHECK,
  type MonthsDoubts,
  type MoveSource,
  type StagedMember,
} from '../../../../src/club/member-imports.js';
import { money } from '../../../../src/club/money.js';
import { monthName } from '../../../../src/club/shipment-dates.js';
import { isSettled, type TablePreview } from '../../../../src/club/table-preview.js';
import { Action } from '../../../components/desk/action.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { withFilter } from '../../../components/desk/filters.js';
import { Faults } from '../../../components/desk/imports/counts.js';
import { ConsentField } from '../../../components/desk/imports/forms.js';
import { MemberCountTiles, MemberTable } from '../../../components/desk/imports/members.js';
import { Rehearsal } from '../../../components/desk/imports/rehearsal.js';
import { Panel } from '../../../components/desk/panel.js';
import { ColumnChoices } from '../../../components/desk/table-preview/choices.js';
import { HowItWasRead, OpenQuestions } from '../../../components/desk/table-preview/table-preview.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';
import type { MoveView } from './members-moved.page.js';

interface Props extends MoveView {
  table: TablePreview;
  first: StagedMember[];
  opening: { cents: number; unknown: number };
  awaitingConsent: number;
  carryingConsent: number;
  source: MoveSource;
  doubts: MonthsDoubts;
  /** That of the next 15th. */
  nextMonth: string;
  seen: string;
}

export const head = deskHead('Preview of a move');

export default function MembersPreviewPage(props: Props): ReactElement {
  const { id, name, total, table, seen, consent } = props;
  const form = useForm(`/admin/imports/${id}/move`);
  const settled = isSettled(table);
  // Once there is a rehearsal, the first month is picked beside it.
  const choices = table.choices.filter((choice) => !settled || choice.name !== FIRST_MONTH);
  return (
    <DeskPage
      title={name}
      lead={`${total > 0 ? `A preview of ${counted(total, 'row')}. ` : ''}Nobody has been moved in yet.`}
      actions={<Action path={`/admin/imports/${id}/discard`}>Discard</Action>}
    >
      <Form form={form} className="table-preview" seen={seen}>
        <OpenQuestions preview={table} />
        {settled ? (
          <Outcome {...props} pending={form.pending} />
        ) : (
          <input type="hidden" name="consent" value={consent} />
        )}
        <HowItWasRead preview={{ ...table, choices }} />
      </Form>
    </DeskPage>
  );
}

/** What the move would do, and the button that makes it. */
function Outcome(props: Props & { pending: boolean }): ReactElement {
  const { id, table, counts, firstMonth, opening, awaitingConsent, carryingConsent, pending } = props;
  const listPath = `/admin/imports/${id}/members`;
  const doubts = doubtsInWords(props.doubts);
  const isNew = counts.added + counts.former > 0;
  return (
    <>
      <MemberCountTiles counts={counts} />
      <Panel title="A rehearsal">
        <p>
          The whole club’s next three shipments after this move, if every renewal is paid and nobody else
          joins.
        </p>
        <Rehearsal months={props.rehearsal} listPath={listPath} />
        {firstMonth < props.nextMonth && (
          <p>{`${monthName(firstMonth)}’s packages are owed at once. If that shipment is approved, they leave by themselves.`}</p>
        )}
        {firstMonth > props.nextMonth && props.source === 'sheet' && (
          <p>{`“Months left” count from ${monthName(firstMonth)}. If the sheet’s include a package that your old system still sends, lower them first.`}</p>
        )}
        <ColumnChoices choices={table.choices.filter(({ name }) => name === FIRST_MONTH)} />
        <Submit className="button button--quiet" pendingLabel="Rehearsing...">
          Rehearse again
        </Submit>
      </Panel>
      {doubts.length > 0 && (
        <Panel title="Months to check" urgent>
          {doubts.map((doubt) => (
            <p key={doubt}>{doubt}</p>
          ))}
          <p>
            <a href={withFilter(listPath, { show: TO_CHECK })}>See who they are</a>
          </p>
        </Panel>
      )}
      <h2>The first members</h2>
      <MemberTable
        id={id}
        members={props.first}
        empty="No row can be read like this. Check the columns below."
      />
      <p>
        <a href={listPath}>See every member, or correct their months</a>
      </p>
      <Faults id={id} first={props.faults} faulty={counts.faulty} />
      <Panel title={isNew ? 'Move them in' : 'Import it'}>
        {opening.cents > 0 && (
          <p>{`Their months are worth ${money(opening.cents)}. The books take that as an opening balance, and not as money received.`}</p>
        )}
        {opening.unknown > 0 && (
          <p>{`The books will show the worth of ${counted(opening.unknown, 'member’s', 'members’')} months as unknown, since they have no plan.`}</p>
        )}
        {carryingConsent > 0 && (
          <p>{`The file has its own record of consent for ${counted(carryingConsent, 'member')}, which is kept.`}</p>
        )}
        {awaitingConsent > 0 && (
          <ConsentField
            defaultValue={props.consent}
            hint={`Such as “The box on our old order form”. It is recorded as the consent of ${counted(awaitingConsent, 'member')}. Left empty, they get their cards but no news.`}
          />
        )}
        <p>Nobody is mailed. You can undo it until a package or a payment has followed.</p>
        <button className="button" name="start" value="yes" disabled={pending}>
          {isNew ? 'Move these members in' : 'Import this list'}
        </button>
      </Panel>
    </>
  );
}
