import type { ReactElement } from 'react';
import { signedMoney, sumInWords, type CostSum } from '../../../../src/club/costs.js';
import { counted } from '../../../../src/club/counted.js';
import { money } from '../../../../src/club/money.js';
import { fieldLimits } from '../../../../src/club/text.js';
import { FactList } from '../../fact-list.js';
import { Field } from '../../forms/field.js';
import { Form, Submit } from '../../forms/form.js';
import { useForm } from '../../forms/use-form.js';
import { ConfirmAction } from '../action.js';
import { LostDayField } from '../lost-day-field.js';
import { Total } from '../total.js';

interface PayoutView {
  id: string;
  cents: number;
  note: string;
  at: string;
  reversedAt?: string;
}

/** The club's account with a partner, from the start. */
export interface AccountView {
  payableCents: number;
  paidCents: number;
  balance: CostSum;
  /** Newest first. */
  payouts: PayoutView[];
  seen: string;
  isOnHold: boolean;
}

/** Past this many, payouts are folded away. */
const SHOWN_AT_ONCE = 3;

const isPaidAhead = ({ cents, unknown }: CostSum): boolean => cents < 0 && unknown === 0;

export function BalanceTotal({ balance }: AccountView): ReactElement {
  const { cents, unknown } = balance;
  return (
    <Total
      count={unknown > 0 ? '?' : money(Math.abs(cents))}
      label={isPaidAhead(balance) ? 'Paid ahead' : 'You owe'}
      href={unknown > 0 ? '/admin/costs' : '#payouts'}
    >
      {unknown > 0 ? `Enter the cost of ${counted(unknown, 'batch', 'batches')}` : 'Record a payout'}
    </Total>
  );
}

export function PayoutForm({
  id,
  seen,
  isOnHold,
}: {
  id: string;
  seen?: string;
  isOnHold?: boolean;
}): ReactElement {
  return (
    <Form form={useForm(`/admin/partners/${id}/payouts`)} seen={seen}>
      <div className="form__row">
        <Field name="amount" label="Amount paid" hint="In dollars." inputMode="decimal" autoComplete="off" />
        <Field
          name="note"
          label="Note"
          hint="Such as a check’s number."
          limit={fieldLimits.name}
          autoComplete="off"
          optional
        />
      </div>
      <LostDayField isOnHold={isOnHold} />
      <Submit className="button button--quiet">Record the payout</Submit>
    </Form>
  );
}

export function PayoutsPanel({
  id,
  payableCents,
  paidCents,
  balance,
  payouts,
  seen,
  isOnHold,
}: AccountView & { id: string }): ReactElement {
  const older = payouts.slice(SHOWN_AT_ONCE);
  return (
    <section id="payouts" className="desk-panel">
      <h2>Payouts</h2>
      <FactList
        facts={{
          'Became payable': sumInWords({ ...balance, cents: payableCents }),
          'Paid out': signedMoney(paidCents),
          Balance: (
            <b>{isPaidAhead(balance) ? `${money(-balance.cents)} paid ahead` : sumInWords(balance)}</b>
          ),
        }}
      />
      <p>
        Pay the partner as you usually do, then record it here. No money is moved.{' '}
        <a href={`/admin/partners/${id}/statement`}>Month by month</a>
      </p>
      <PayoutForm id={id} seen={seen} isOnHold={isOnHold} />
      {payouts.length > 0 && <PayoutList payouts={payouts.slice(0, SHOWN_AT_ONCE)} />}
      {older.length > 0 && (
        <details className="show-more">
          <summary>{`Show ${counted(older.length, 'earlier payout')}`}</summary>
          <PayoutList payouts={older} />
        </details>
      )}
    </section>
  );
}

function PayoutList({ payouts }: { payouts: PayoutView[] }): ReactElement {
  return (
    <ul className="payouts">
      {payouts.map(({ id, cents, note, at, reversedAt }) => (
        <li key={id}>
          <p>
            {reversedAt ? <s>{money(cents)}</s> : <b>{money(cents)}</b>}
            {note && ` · ${note}`}
            <small>{reversedAt ? `Recorded ${at}, and reversed ${reversedAt}` : at}</small>
          </p>
          {!reversedAt && (
            <ConfirmAction
              path={`/admin/payouts/${id}/reversal`}
              label="Reverse"
              question={`The ${money(cents)} counts as owed again from today. The payout and its reversal both stay on the statement.`}
            >
              Yes, reverse it
            </ConfirmAction>
          )}
        </li>
      ))}
    </ul>
  );
}
