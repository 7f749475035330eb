import type { ReactElement } from 'react';
import { payableWhen, type CostTerms } from '../../../../src/club/costs.js';
import { money } from '../../../../src/club/money.js';
import { Field } from '../../forms/field.js';
import { Select } from '../../forms/select.js';

export interface UsualCost extends CostTerms {
  /** What a card was worth at that cost. */
  valueCents: number;
}

export const usualHint = (usual?: UsualCost): string =>
  usual
    ? `Last time you paid ${money(usual.costCents)} for a ${money(usual.valueCents)} card.`
    : 'What you pay, in dollars. Left empty, it is unknown.';

interface Props {
  /** What the fields start with. */
  terms?: Partial<CostTerms> | null;
  hint?: string;
  canBeRedeemed?: boolean;
  optional?: boolean;
}

/** The fields for what the club pays for cards, and when. */
export function CostFields({
  terms,
  hint = 'What you pay, in dollars.',
  canBeRedeemed,
  optional,
}: Props): ReactElement {
  const { bought, sent } = payableWhen;
  // Terms that these cards cannot have are no guide to what they cost.
  const { costCents, payable } = (terms?.payable !== 'redeemed' || canBeRedeemed ? terms : null) ?? {};
  return (
    <div className="form__row">
      <Field
        name="cost"
        label="Cost of each card"
        hint={hint}
        defaultValue={costCents === undefined ? '' : (costCents / 100).toFixed(2)}
        inputMode="decimal"
        autoComplete="off"
        optional={optional}
      />
      <Select
        name="payable"
        label="When it is paid"
        options={canBeRedeemed ? payableWhen : { bought, sent }}
        defaultValue={payable}
      />
    </div>
  );
}
