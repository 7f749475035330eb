import type { ReactNode } from 'react';
import { signedMoney, type CostSum } from '../../../../src/club/costs.js';
import { counted } from '../../../../src/club/counted.js';
import { money } from '../../../../src/club/money.js';

export interface MarginView {
  packages: number;
  cost: CostSum;
  /** Some cards cost only as they are spent, and are counted in full. */
  dependsOnSpending: boolean;
  /** Null while a moved-in member's months have no worth. */
  earnedCents: number | null;
}

/** A shipment's cost and margin, for its list of facts. */
export function marginFacts({
  packages,
  cost,
  dependsOnSpending,
  earnedCents,
}: MarginView): Record<string, ReactNode> {
  const each = (cents: number): string => `${signedMoney(Math.round(cents / packages))} a package`;
  const margin = earnedCents === null || cost.unknown > 0 ? null : earnedCents - cost.cents;
  return {
    Earns: earnedCents === null ? 'Unknown' : `${money(earnedCents)}, from ${counted(packages, 'package')}`,
    'Card cost':
      cost.unknown > 0 ? (
        <>
          Unknown.{' '}
          <a href="/admin/costs">{`Enter the cost of ${counted(cost.unknown, 'batch', 'batches')}`}</a>
        </>
      ) : (
        `${money(cost.cents)}${dependsOnSpending ? ' if every card is spent' : ''}, or ${each(cost.cents)}`
      ),
    Margin:
      margin === null ? (
        'Unknown'
      ) : (
        <>
          <b>{margin < 0 ? `A loss of ${money(-margin)}` : money(margin)}</b>
          {` before Stripe’s fees, or ${each(margin)}`}
        </>
      ),
  };
}
