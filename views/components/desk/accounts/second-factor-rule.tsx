import type { ReactElement } from 'react';
import { Action, ConfirmAction } from '../action.js';
import { Panel } from '../panel.js';

export interface SecondFactorRuleProps {
  isOn: boolean;
  /** Whether the operator who is looking has an authenticator app. */
  hasOwnApp: boolean;
}

const PATH = '/admin/operators/second-factor-rule';

export function SecondFactorRule({ isOn, hasOwnApp }: SecondFactorRuleProps): ReactElement {
  if (isOn) {
    return (
      <Panel title="A second factor is required">
        <p>An operator without an authenticator app must set one up before the desk opens to them.</p>
        <ConfirmAction
          path={`${PATH}/removal`}
          label="Stop requiring it"
          question="An operator who has no app will open the desk with a password alone."
        >
          Yes, stop requiring it
        </ConfirmAction>
      </Panel>
    );
  }
  return (
    <Panel title="Require a second factor">
      <p>
        The desk holds gift card codes, so a password alone should not open it. With this rule, an operator
        without an authenticator app must set one up before doing anything else here.
      </p>
      {hasOwnApp ? (
        <Action path={PATH}>Require it of every operator</Action>
      ) : (
        <p>
          <a href="/account/authenticator">Set up your own app first</a>, and then come back here.
        </p>
      )}
    </Panel>
  );
}
