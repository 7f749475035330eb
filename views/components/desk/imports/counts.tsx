import type { ReactElement, ReactNode } from 'react';
import { counted, figure } from '../../../../src/club/counted.js';
import {
  importCountLabels,
  type ImportCounts,
  type ImportState,
} from '../../../../src/club/import-fields.js';
import { Panel } from '../panel.js';

export interface ImportView {
  id: string;
  name: string;
  state: ImportState;
  total: number;
  rowsRead: number;
  refusal: string;
  counts: ImportCounts;
  removed: number;
  spared: number;
  canUndo: boolean;
  ofMembers: boolean;
  consent: string;
  at: string;
}

export interface FaultRow {
  line: number;
  reason: string;
}

const meanings: Record<keyof ImportCounts, string> = {
  added: 'Behind everyone already in line',
  applications: 'Restaurants, under Applications',
  known: 'Already here, and left as they are',
  repeated: 'A second row for one address',
  unsubscribed: 'Not added, and sent no letters',
  bounced: 'Not added, and sent no mail',
  erased: 'Erased from the club, and kept out',
  faulty: 'Left out',
};

interface TileProps<Name extends string> {
  counts: Record<Name, number>;
  labels: Record<Name, string>;
  meanings: Record<Name, string>;
  /** Shown also when there are none. */
  always: NoInfer<Name>[];
}

export function CountTiles<Name extends string>({
  counts,
  labels,
  meanings,
  always,
}: TileProps<Name>): ReactElement {
  return (
    <ul className="import-counts" aria-label="Rows">
      {(Object.keys(labels) as Name[])
        .filter((name) => counts[name] > 0 || always.includes(name))
        .map((name) => (
          <li key={name} className={counts[name] > 0 ? `import-counts__${name}` : undefined}>
            <strong>{figure(counts[name])}</strong> {labels[name]} <small>{meanings[name]}</small>
          </li>
        ))}
    </ul>
  );
}

export const Counts = ({ counts }: { counts: ImportCounts }): ReactElement => (
  <CountTiles
    counts={counts}
    labels={importCountLabels}
    meanings={meanings}
    always={['added', 'known', 'unsubscribed', 'faulty']}
  />
);

/** The first few, and the download of them all. */
export function Faults({ id, first, faulty }: { id: string; first: FaultRow[]; faulty: number }): ReactNode {
  if (first.length === 0) return null;
  return (
    <Panel title={counted(faulty, 'faulty row')}>
      <ul className="import-faults">
        {first.map(({ line, reason }) => (
          <li key={line}>
            <strong>Line {figure(line)}</strong> <span>{reason}</span>
          </li>
        ))}
      </ul>
      <p>
        <a href={`/admin/imports/${id}/faults.csv`}>Download the faulty rows</a>, mend them, and bring that
        file too.
      </p>
    </Panel>
  );
}
