import type { ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { defaultPlan, planName } from '../../../../src/club/plans.js';
import { isSettled, type TablePreview } from '../../../../src/club/table-preview.js';
import { Action } from '../../../components/desk/action.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Counts, Faults, type FaultRow, type ImportView } from '../../../components/desk/imports/counts.js';
import { ConsentField } from '../../../components/desk/imports/forms.js';
import { PayingPeople } from '../../../components/desk/imports/paying-people.js';
import { Panel } from '../../../components/desk/panel.js';
import { HowItWasRead, OpenQuestions } from '../../../components/desk/table-preview/table-preview.js';
import { Table, TwoLines } from '../../../components/desk/table.js';
import { Form } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';
import { useOffer } from '../../../shell.js';

const standings = {
  confirmed: 'In line',
  invited: 'Invited',
  lapsed: 'Invitation lapsed',
  admitted: 'Became a member',
  unconfirmed: 'Unconfirmed',
  unsubscribed: 'Unsubscribed',
  bounced: 'Bounced',
  application: 'An application',
};

interface Props extends ImportView {
  faults: FaultRow[];
  table: TablePreview;
  paying: number;
  hasMonths: boolean;
  firstRows: (Record<'id' | 'name' | 'email' | 'zip' | 'plan' | 'joinedAt', string> & {
    standing: keyof typeof standings;
    agreed: boolean;
  })[];
  unknownPlans: number;
  awaitingConsent: number;
  carryingConsent: number;
}

export const head = deskHead('Preview of an import');

export default function ImportPreviewPage(props: Props): ReactElement {
  const { id, name, total, table } = props;
  const form = useForm(`/admin/imports/${id}`);
  const settled = isSettled(table);
  return (
    <DeskPage
      title={name}
      lead={`${total > 0 ? `A preview of ${counted(total, 'row')}. ` : ''}Nobody has been added yet.`}
      actions={<Action path={`/admin/imports/${id}/discard`}>Discard</Action>}
    >
      <PayingPeople id={id} count={settled ? props.paying : 0} hasMonths={props.hasMonths} />
      <Form form={form} className="table-preview">
        <OpenQuestions preview={table} />
        {settled && <Outcome {...props} pending={form.pending} />}
        {!settled && <input type="hidden" name="consent" value={props.consent} />}
        <HowItWasRead preview={table} />
      </Form>
    </DeskPage>
  );
}

/** What the list would do, and the button that does it. */
function Outcome(props: Props & { pending: boolean }): ReactElement {
  const { id, counts, firstRows, unknownPlans, awaitingConsent, carryingConsent, pending } = props;
  const offer = useOffer();
  return (
    <>
      <Counts counts={counts} />
      <h2>The first rows</h2>
      <Table
        label="The first rows"
        rows={firstRows}
        empty="No row can be read like this. Check the columns below."
        columns={{
          Person: (row) => <TwoLines under={row.email}>{row.name}</TwoLines>,
          ZIP: ({ zip }) => zip,
          Plan: ({ plan }) => planName(offer, plan),
          Joined: ({ joinedAt }) => joinedAt,
          Status: ({ standing, agreed }) =>
            standings[standing] + (standing === 'confirmed' && !agreed ? ', no news' : ''),
        }}
      />
      {unknownPlans > 0 && (
        <p>{`${defaultPlan(offer.plans).name} goes to ${counted(unknownPlans, 'row')} whose plan is none of ours.`}</p>
      )}
      <Faults id={id} first={props.faults} faulty={counts.faulty} />
      <Panel title="Import it">
        {carryingConsent > 0 && (
          <p>{`The file has its own record of consent for ${counted(carryingConsent, 'person', 'people')}, which is kept.`}</p>
        )}
        {awaitingConsent > 0 && (
          <ConsentField
            defaultValue={props.consent}
            hint={`Such as “The sign-up sheet at the June market”. It is recorded as the consent of ${counted(awaitingConsent, 'person', 'people')}. Left empty, they join the line and get no news.`}
          />
        )}
        <p>No mail is sent, and you can undo it.</p>
        <button className="button" name="start" value="yes" disabled={pending}>
          Import this list
        </button>
      </Panel>
    </>
  );
}
