import type { ReactElement } from 'react';
import { ConfirmAction } from '../../../components/desk/action.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Panel } from '../../../components/desk/panel.js';
import { PersonLink } from '../../../components/desk/person-link.js';
import {
  SecondFactorRule,
  type SecondFactorRuleProps,
} from '../../../components/desk/accounts/second-factor-rule.js';
import { Table, TwoLines } from '../../../components/desk/table.js';
import { Field } from '../../../components/forms/field.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';
import type { AccountRow } from './accounts.page.js';

export const head = deskHead('Operators');

/** Both are missing when the page comes back from a failed post. */
interface Props {
  operators?: AccountRow[];
  rule?: SecondFactorRuleProps;
}

export default function OperatorsPage({ operators, rule }: Props): ReactElement {
  const form = useForm('/admin/operators');
  return (
    <DeskPage title="Operators" lead="Everyone here can see and do everything on the desk.">
      <div className="desk__columns">
        {operators && (
          <Table
            label="Operators"
            rows={operators}
            empty="There are no operators."
            columns={{
              Email: ({ personId, email, hasPassword }) => (
                <TwoLines under={!hasPassword && 'Has not chosen a password yet'}>
                  <PersonLink personId={personId} email={email} />
                </TwoLines>
              ),
              'Second factor': ({ hasSecondFactor }) => (hasSecondFactor ? 'On' : 'Off'),
              Actions: ({ id, email }) => (
                <ConfirmAction
                  path={`/admin/operators/${id}/removal`}
                  label="Remove operator"
                  question={`${email} loses the desk at once, and keeps an ordinary account.`}
                >
                  Yes, remove
                </ConfirmAction>
              ),
            }}
          />
        )}
        <div className="desk__column">
          <Panel title="Invite an operator">
            <Form form={form}>
              <Field
                name="email"
                label="Email"
                type="email"
                autoComplete="off"
                hint="They get a link for choosing a password. If they have an account, its old password stops working."
              />
              <Submit>Send the invitation</Submit>
            </Form>
          </Panel>
          {rule && <SecondFactorRule {...rule} />}
        </div>
      </div>
    </DeskPage>
  );
}
