import type { ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { Action, ConfirmAction } from '../../../components/desk/action.js';
import { Badge } from '../../../components/desk/badge.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Panel } from '../../../components/desk/panel.js';
import { FactList } from '../../../components/fact-list.js';
import type { AccountRow } from './accounts.page.js';

export const head = deskHead('An account');

export default function AccountPage(account: AccountRow & { signedInBrowsers: number }): ReactElement {
  const { id, email, hasSecondFactor } = account;
  const path = `/admin/members/${id}`;
  return (
    <DeskPage title={email}>
      <div className="desk__columns">
        <Panel title="Account">
          <FactList
            facts={{
              Role: <Badge state={account.role} />,
              Since: account.createdAt,
              'Second factor': hasSecondFactor ? 'On' : 'Off',
              'Signed in on': counted(account.signedInBrowsers, 'browser'),
            }}
          />
          <a href={`/admin/people/${account.personId}`}>All about this person</a>
        </Panel>
        <Panel title="Help them">
          <div className="desk__actions">
            <Action path={`${path}/reset-link`}>Send a reset link</Action>
            <Action path={`${path}/sign-out`}>Sign out everywhere</Action>
          </div>
          {hasSecondFactor && (
            <ConfirmAction
              path={`${path}/second-factor-removal`}
              label="Remove a lost second factor"
              question="Their password alone will then open the account. Be sure that it is really them who asks."
            >
              Yes, remove it
            </ConfirmAction>
          )}
          <ConfirmAction
            path={`${path}/erasure`}
            label="Erase this account"
            question="The account and its rows in the mail log are erased for good. Their other records stay."
          >
            Yes, erase it
          </ConfirmAction>
        </Panel>
      </div>
    </DeskPage>
  );
}
