import type { ReactElement } from 'react';
import { payableWhen, type CostTerms } from '../../../../src/club/costs.js';
import { counted, figure } from '../../../../src/club/counted.js';
import { money, valueRange } from '../../../../src/club/money.js';
import { Badge } from '../badge.js';
import { Table, TwoLines } from '../table.js';

export interface PartnerName {
  id: string;
  name: string;
}

export interface BatchView {
  id: string;
  addedAt: string;
  madeByClub: boolean;
  damaged: number;
  leastCents: number;
  mostCents: number;
  inStock: number;
  sent: number;
  expired: number;
  withdrawn: number;
  /** Null while its cost is unknown. */
  terms: CostTerms | null;
}

export interface CodeRow {
  id: string;
  number: number;
  valueCents: number;
  expiresOn: string;
  state: 'in-stock' | 'sent' | 'expired' | 'withdrawn';
  /** When it was sent or withdrawn. */
  since: string;
}

export const PartnerLink = ({ id, name }: PartnerName): ReactElement => (
  <a href={`/admin/partners/${id}`}>{name}</a>
);

/** "40 codes of $12". */
export function sizeOf(batch: BatchView): string {
  const { inStock, sent, expired, withdrawn } = batch;
  return `${counted(inStock + sent + expired + withdrawn, 'code')} of ${valueRange(batch)}`;
}

export const originOf = ({ madeByClub, addedAt }: BatchView): string =>
  `${madeByClub ? 'Made by the club' : 'Added'} ${addedAt}`;

const asideOf = ({ expired, withdrawn, damaged }: BatchView): string =>
  [
    expired > 0 && `${figure(expired)} expired or about to`,
    withdrawn > 0 && `${figure(withdrawn)} withdrawn`,
    damaged > 0 && `${counted(damaged, 'line')} left out`,
  ]
    .filter(Boolean)
    .join(', ');

export function BatchTable({ batches }: { batches: BatchView[] }): ReactElement {
  return (
    <Table
      label="Batches of codes"
      rows={batches}
      empty="No codes yet. Add the partner’s own, or have the club make some."
      columns={{
        Batch: (batch) => (
          <TwoLines under={originOf(batch)}>
            <a href={`/admin/batches/${batch.id}`}>{sizeOf(batch)}</a>
          </TwoLines>
        ),
        Cost: ({ id, terms }) =>
          terms ? (
            <TwoLines under={payableWhen[terms.payable]}>{`${money(terms.costCents)} each`}</TwoLines>
          ) : (
            <a href={`/admin/batches/${id}#cost`}>Unknown</a>
          ),
        'In stock': ({ inStock }) => figure(inStock),
        Sent: ({ sent }) => figure(sent),
        Other: asideOf,
      }}
    />
  );
}

export function CodeTable({ rows }: { rows: CodeRow[] }): ReactElement {
  return (
    <Table
      label="Cards"
      rows={rows}
      empty="There are no more cards in this batch."
      columns={{
        Card: ({ id, number }) => <a href={`/admin/codes/${id}`}>{`Card ${number}`}</a>,
        Value: ({ valueCents }) => money(valueCents),
        'Last day': ({ expiresOn }) => expiresOn || 'None',
        Status: ({ state, since }) => (
          <TwoLines under={since}>
            <Badge state={state} />
          </TwoLines>
        ),
      }}
    />
  );
}
