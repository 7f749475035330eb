import type { ReactElement } from 'react';
import { counted, figure } from '../../../../src/club/counted.js';
import { Panel } from '../panel.js';
import { PersonCell } from '../person-link.js';
import { Table } from '../table.js';

export interface MissedView {
  count: number;
  rows: { personId: string; name: string; email: string }[];
}

/** Who was due the package of a month that is over, and had none. */
export function MissedMembers({ count, rows }: MissedView): ReactElement {
  return (
    <Panel title="Who missed it">
      <p>{`${counted(count, 'member')} missed this package, and kept their paid month. A month that is over is never sent.`}</p>
      <Table
        label="Members who missed this package"
        rows={rows.map((row) => ({ ...row, id: row.personId }))}
        columns={{
          Member: ({ personId, name, email }) => <PersonCell name={name} personId={personId} email={email} />,
        }}
      />
      {count > rows.length && <p>{`And ${figure(count - rows.length)} more.`}</p>}
    </Panel>
  );
}
