import type { ReactElement } from 'react';
import { figure } from '../../../../src/club/counted.js';
import { Action } from '../action.js';
import { Panel } from '../panel.js';
import { PersonCell } from '../person-link.js';
import { Table } from '../table.js';

export const undeliveredReasons = {
  skipped: 'Skipped: the address can’t be mailed',
  failed: 'Its mail failed',
  bounced: 'Its mail bounced',
  cancelled: 'Its mail was canceled',
};

export interface UndeliveredView {
  count: number;
  rows: {
    id: string;
    personId: string;
    name: string;
    email: string;
    month: string;
    monthName: string;
    packageId: string | null;
    reason: keyof typeof undeliveredReasons;
  }[];
}

export function Undelivered({ count, rows }: UndeliveredView): ReactElement {
  return (
    <Panel title="Did not get through">
      <p>
        Open each person, and correct their address or take it off the do-not-mail list. Then resend their
        package. A member who was skipped has used no paid month, and their package then leaves by itself.
      </p>
      <Table
        label="Undelivered packages"
        rows={rows}
        columns={{
          Member: ({ personId, name, email }) => <PersonCell name={name} personId={personId} email={email} />,
          Month: ({ month, monthName }) => <a href={`/admin/shipments/${month}`}>{monthName}</a>,
          Why: ({ reason }) => undeliveredReasons[reason],
          Actions: ({ personId, month, packageId }) => (
            <div className="desk__actions">
              {packageId && <Action path={`/admin/packages/${packageId}/resend`}>Resend</Action>}
              <Action path={`/admin/people/${personId}/undelivered/${month}`}>Dealt with</Action>
            </div>
          ),
        }}
      />
      {count > rows.length && (
        <p>{`${figure(count - rows.length)} more will show as you deal with these.`}</p>
      )}
    </Panel>
  );
}
