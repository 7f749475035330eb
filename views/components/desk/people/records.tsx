import type { ReactElement } from 'react';
import { figure } from '../../../../src/club/counted.js';
import { planName } from '../../../../src/club/plans.js';
import type { AccountRow } from '../../../pages/admin/accounts/accounts.page.js';
import type { ApplicationRow } from '../../../pages/admin/applications/applications.page.js';
import type { EntryRow } from '../../../pages/admin/waitlist/waitlist.page.js';
import { useOffer } from '../../../shell.js';
import { FactList } from '../../fact-list.js';
import { Badge } from '../badge.js';
import { Panel } from '../panel.js';
import { TwoLines } from '../table.js';

export type EntryView = EntryRow & { numberInLine: number | null };

export function EntryPanel({ status, place, numberInLine, planId, zip, news }: EntryView): ReactElement {
  return (
    <Panel title="Waitlist">
      <FactList
        facts={{
          Status: <Badge state={status} />,
          Ticket: place && figure(place),
          ...(numberInLine && { 'Number in line': figure(numberInLine) }),
          Plan: planName(useOffer(), planId),
          ZIP: zip,
          News: news ? 'Yes' : 'No',
        }}
      />
    </Panel>
  );
}

export function ApplicationPanel({
  id,
  restaurantName,
  address,
  contactName,
  status,
}: ApplicationRow): ReactElement {
  return (
    <Panel title="Application">
      <FactList
        facts={{
          Restaurant: (
            <TwoLines under={address}>
              <a href={`/admin/applications/${id}`}>{restaurantName}</a>
            </TwoLines>
          ),
          Contact: contactName,
          Status: <Badge state={status} />,
        }}
      />
    </Panel>
  );
}

export function AccountPanel({ id, role, hasSecondFactor }: AccountRow): ReactElement {
  return (
    <Panel title="Account">
      <FactList
        facts={{
          Desk: role === 'operator' ? 'Operator' : 'No access',
          'Second factor': hasSecondFactor ? 'On' : 'Off',
        }}
      />
      <a href={`/admin/members/${id}`}>Help them sign in</a>
    </Panel>
  );
}
