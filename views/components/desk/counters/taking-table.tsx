import type { ReactElement } from 'react';
import { money } from '../../../../src/club/money.js';
import { ConfirmAction } from '../action.js';
import { Table, TwoLines } from '../table.js';

export interface TakingRow {
  id: string;
  at: string;
  /** The phone that took it, or that an operator recorded it. */
  by: string;
  cardId: string;
  cardNumber: number;
  cents: number;
  leftCents: number;
  isUndone: boolean;
}

export function TakingTable({ rows }: { rows: TakingRow[] }): ReactElement {
  return (
    <Table
      label="Redemptions"
      rows={rows}
      empty="Nothing has been spent yet. Each amount that a counter takes is listed here."
      columns={{
        When: ({ at, by }) => <TwoLines under={by}>{at}</TwoLines>,
        Card: ({ cardId, cardNumber, leftCents }) => (
          <TwoLines under={`${money(leftCents)} left now`}>
            <a href={`/admin/codes/${cardId}`}>{`Card ${cardNumber}`}</a>
          </TwoLines>
        ),
        Amount: ({ cents, isUndone }) => (isUndone ? <s>{money(cents)}</s> : money(cents)),
        Mistake: ({ id, cents, isUndone }) =>
          isUndone ? (
            'Undone'
          ) : (
            <ConfirmAction
              path={`/admin/redemptions/${id}/undo`}
              label="Undo"
              question={`${money(cents)} goes back on the card, and comes off the partner’s takings.`}
            >
              Yes, undo it
            </ConfirmAction>
          ),
      }}
    />
  );
}
