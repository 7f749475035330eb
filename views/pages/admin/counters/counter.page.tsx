import type { ReactElement } from 'react';
import { lifetime, linkPurposes } from '../../../../src/club/link-purposes.js';
import { Action, ConfirmAction } from '../../../components/desk/action.js';
import { TakingTable, type TakingRow } from '../../../components/desk/counters/taking-table.js';
import { DeskPage } from '../../../components/desk/desk-page.js';
import { Pager, type Paged } from '../../../components/desk/pager.js';
import { Panel } from '../../../components/desk/panel.js';
import { partnersHead } from '../../../components/desk/partners/head.js';
import { PartnerLink } from '../../../components/desk/partners/stock-tables.js';
import { Table, TwoLines } from '../../../components/desk/table.js';
import { Field } from '../../../components/forms/field.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';

export interface PhoneRow {
  id: string;
  /** Null for an invitation that waits. */
  name: string | null;
  browser: string | null;
  email: string;
  /** When it was last used, or invited. */
  at: string;
}

/** Only the id is there when the page comes back after a failed post. */
interface Props {
  id: string;
  name?: string;
  contactEmail?: string;
  since?: string;
  keepsSheet?: boolean;
  phones?: PhoneRow[];
  list?: Paged<TakingRow>;
}

export const head = partnersHead('Counter');

export default function CounterPage({
  id,
  name = 'Back to the partner',
  contactEmail,
  since,
  keepsSheet,
  phones,
  list,
}: Props): ReactElement {
  const path = `/admin/partners/${id}`;
  const [invitation, spent] = [useForm(`${path}/counter-invitation`), useForm(`${path}/redemptions`)];
  return (
    <DeskPage
      title="Counter"
      lead={
        <>
          <PartnerLink id={id} name={name} />
          {since && ` · On since ${since}`}
        </>
      }
    >
      {since && keepsSheet && (
        <Panel title="Their sheet still counts" urgent>
          <p>
            Ask for the codes that are ticked off their sheet, and mark them as spent below. Until you retire
            the sheet, the counter tells them to check it.
          </p>
          <ConfirmAction
            path={`${path}/sheet-retirement`}
            label="Retire the sheet"
            question="A ticked card that you have not marked as spent could be spent again."
          >
            Every ticked card is marked
          </ConfirmAction>
        </Panel>
      )}
      {phones && <PhoneTable phones={phones} />}
      <div className="desk__columns">
        <Panel title="Invite a phone">
          <p>
            {`The mail’s link makes one phone a counter, within ${lifetime(linkPurposes['counter-invitation'])}. It takes the cards that the club made for this partner, and never shows who holds one.`}
            {!since && ' From then on there is no tick-off sheet.'}
          </p>
          <Form form={invitation}>
            <Field
              name="email"
              label="Email"
              type="email"
              autoComplete="off"
              defaultValue={since ? '' : contactEmail}
            />
            <Submit>Send the invitation</Submit>
          </Form>
        </Panel>
        <Panel title="Mark cards as spent">
          <p>
            For those that were ticked off the partner’s sheet, taken with no signal, or lost in a restore.
          </p>
          <Form form={spent} className="form code-entry">
            <Field
              name="codes"
              label="Codes"
              hint="One on each line. If only part was spent, add the amount: 7KMW-C4TH 4.50. With an amount, the number that the counter shows will do: Card 12 4.50"
              rows={4}
              autoComplete="off"
              spellCheck={false}
            />
            <Submit className="button button--quiet">Mark as spent</Submit>
          </Form>
        </Panel>
      </div>
      {list && (
        <section className="stack">
          <h2>What was spent</h2>
          <TakingTable rows={list.rows} />
          <Pager list={list} path={`${path}/counter`} />
        </section>
      )}
    </DeskPage>
  );
}

function PhoneTable({ phones }: { phones: PhoneRow[] }): ReactElement {
  return (
    <Table
      label="Phones"
      rows={phones}
      empty="No phone is a counter for this partner. Invite one below."
      columns={{
        Phone: ({ name, browser }) => <TwoLines under={browser}>{name ?? 'Not set up yet'}</TwoLines>,
        Invited: ({ email }) => email,
        'Last used': ({ name, at }) => (name ? at : <TwoLines under={`Invited ${at}`}>Never</TwoLines>),
        Access: ({ id, name }) =>
          name ? (
            <ConfirmAction
              path={`/admin/counters/${id}/removal`}
              label="Remove"
              question="It stops taking cards at once. What it took stays on record."
            >
              Yes, remove it
            </ConfirmAction>
          ) : (
            <Action path={`/admin/counters/${id}/removal`}>Withdraw the invitation</Action>
          ),
      }}
    />
  );
}
