import type { ReactElement } from 'react';
import { money } from '../../../src/club/money.js';

export interface HistoryLine {
  what: string;
  when: string;
  /** Negative for an amount that was put back. */
  cents: number;
  balanceCents: number;
}

/** The balance of a card that a counter takes, and how it came about. */
export function CardHistory({
  lines,
  valueCents,
}: {
  lines: HistoryLine[];
  valueCents: number;
}): ReactElement {
  if (lines.length === 0) {
    return (
      <section className="card-page__fact">
        <h2>{`All ${money(valueCents)} is left`}</h2>
        <p>Spend it at once or a little at a time. This page keeps the balance.</p>
      </section>
    );
  }
  return (
    <section className="card-page__fact">
      <h2>Where it went</h2>
      <ol className="card-page__history plain-list">
        {lines.map(({ what, when, cents, balanceCents }, index) => (
          <li key={index}>
            <b>{what}</b>
            <b>{`${cents > 0 ? '−' : '+'}${money(Math.abs(cents))}`}</b>
            <span>{when}</span>
            <span>{`leaving ${money(balanceCents)}`}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
