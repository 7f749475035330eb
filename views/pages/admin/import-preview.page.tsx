import type { ReactElement } from 'react';
import { counted } from '../../../src/club/counted.js';
import { defaultPlanId, planById } from '../../../src/club/plans.js';
import { Action } from '../../components/desk/action.js';
import { deskHead, DeskPage } from '../../components/desk/desk-page.js';
import { Columns, type ColumnChoices } from '../../components/desk/imports/columns.js';
import { Counts, Faults, type FaultRow, type ImportView } from '../../components/desk/imports/counts.js';
import { ConsentField } from '../../components/desk/imports/forms.js';
import { Panel } from '../../components/desk/panel.js';
import { Table, TwoLines } from '../../components/desk/table.js';
import { Form } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import { planOptions } from '../../components/waitlist/plan-options.js';

const standings = {
  confirmed: 'In line',
  invited: 'Invited',
  admitted: 'Became a member',
  unconfirmed: 'Unconfirmed',
  unsubscribed: 'Unsubscribed',
  bounced: 'Bounced',
  application: 'An application',
};

interface Props extends ImportView, ColumnChoices {
  faults: FaultRow[];
  sheet?: string;
  firstRows: (Record<'id' | 'name' | 'email' | 'zip' | 'plan' | 'joinedAt', string> & {
    standing: keyof typeof standings;
  })[];
  unknownPlans: number;
  awaitingConsent: number;
  carryingConsent: number;
}

export const head = deskHead('Preview of an import');

export default function ImportPreviewPage(props: Props): ReactElement {
  const { id, name, sheet, total, counts, firstRows, unknownPlans, awaitingConsent, carryingConsent } = props;
  const form = useForm(`/admin/imports/${id}`);
  return (
    <DeskPage
      title={name}
      lead={`A preview of ${counted(total, 'row')}${sheet ? ` on the sheet “${sheet}”` : ''}. Nobody has been added yet.`}
      actions={<Action path={`/admin/imports/${id}/discard`}>Discard</Action>}
    >
      <Counts counts={counts} />
      <Form form={form} className="import-form">
        <Panel title="Which column is what">
          <Columns {...props} />
          <button className="button button--quiet" disabled={form.pending}>
            Update the preview
          </button>
        </Panel>
        <h2>The first rows</h2>
        <Table
          label="The first rows"
          rows={firstRows}
          empty="No row can be read like this. Check the columns above."
          columns={{
            Person: (row) => <TwoLines under={row.email}>{row.name}</TwoLines>,
            ZIP: ({ zip }) => zip,
            Plan: ({ plan }) => planOptions[plan] ?? plan,
            Joined: ({ joinedAt }) => joinedAt,
            Status: ({ standing }) => standings[standing],
          }}
        />
        {unknownPlans > 0 && (
          <p>{`${planById(defaultPlanId).name} goes to ${counted(unknownPlans, 'row')} whose plan is none of ours.`}</p>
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
          <button className="button" name="start" value="yes" disabled={form.pending}>
            Import this list
          </button>
        </Panel>
      </Form>
    </DeskPage>
  );
}
