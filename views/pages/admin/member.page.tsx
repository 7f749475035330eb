import type { ReactElement } from 'react';
import { Action, AskedAction } from '../../components/desk/action.js';
import { Badge } from '../../components/desk/badge.js';
import { counted } from '../../components/desk/counted.js';
import { deskHead, DeskPage, Panel } from '../../components/desk/desk-page.js';
import { mailLogOf, withFilter } from '../../components/desk/filters.js';
import { Facts } from '../../components/desk/table.js';
import type { AccountRow } from './members.page.js';

export const head = deskHead('A member');

export default function MemberPage(member: AccountRow & { signedInBrowsers: number }): ReactElement {
  const { id, email, hasSecondFactor } = member;
  const path = `/admin/members/${id}`;
  return (
    <DeskPage title={email}>
      <div className="desk__columns">
        <Panel title="Account">
          <Facts
            facts={{
              Role: <Badge state={member.role} />,
              Since: member.createdAt,
              'Second factor': hasSecondFactor ? 'On' : 'Off',
              'Signed in on': counted(member.signedInBrowsers, 'browser'),
            }}
          />
          <div className="desk__actions">
            <a href={mailLogOf(email)}>Mail to this address</a>
            <a href={withFilter('/admin/waitlist', { q: email })}>Their waitlist entry</a>
          </div>
        </Panel>
        <Panel title="Help them">
          <div className="desk__actions">
            <Action path={`${path}/reset-link`}>Send a reset link</Action>
            <Action path={`${path}/sign-out`}>Sign out everywhere</Action>
          </div>
          {hasSecondFactor && (
            <AskedAction
              path={`${path}/second-factor-removal`}
              label="Remove a lost second factor"
              question="Their password alone will then open the account. Be sure that it is really them who asks."
            >
              Yes, remove it
            </AskedAction>
          )}
          <AskedAction
            path={`${path}/erasure`}
            label="Erase this account"
            question="The account and its rows in the mail log are erased for good. A waitlist entry stays until you erase it too."
          >
            Yes, erase it
          </AskedAction>
        </Panel>
      </div>
    </DeskPage>
  );
}
