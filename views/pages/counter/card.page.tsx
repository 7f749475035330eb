import { useState, type ReactElement } from 'react';
import { centsKeyed, money } from '../../../src/club/money.js';
import { counterHead, Screen, Verdict } from '../../components/counter/screen.js';
import {
  JustTaken,
  TakeForm,
  Unconfirmed,
  useTakeForm,
  type RecentTaking,
  type TakeProps,
} from '../../components/counter/take-form.js';

interface Props extends TakeProps {
  /** Missing when the form comes back after a failed post. */
  card?: { number: number; balanceCents: number; valueCents: number };
  justTaken?: RecentTaking;
  /** The club has yet to record what was ticked off the partner's sheet. */
  keepsSheet?: boolean;
  /** As that post had it. */
  total?: string;
}

export const head = counterHead('Take a card');

export default function CardPage({
  partner,
  card,
  justTaken,
  keepsSheet,
  total,
  ...ids
}: Props): ReactElement {
  const form = useTakeForm();
  const error = form.failed?.errors.amount;
  const [cents, setCents] = useState<number>();
  return (
    <Screen partner={partner} tone={form.isUnconfirmed ? 'wait' : 'plain'}>
      <div className="counter__ticket">
        <div className="ticket__body">
          {form.isUnconfirmed ? (
            <Unconfirmed />
          ) : card ? (
            <Verdict title="Good for" amount={money(card.balanceCents)}>
              <p>{`Card ${card.number}${card.balanceCents < card.valueCents ? `, which began with ${money(card.valueCents)}` : ''}`}</p>
              {keepsSheet && (
                <p>
                  <strong>Unless it is ticked off your sheet.</strong>
                </p>
              )}
              {justTaken && <JustTaken {...justTaken} />}
            </Verdict>
          ) : (
            <Verdict title="Check the amount" />
          )}
        </div>
        <div className="ticket__stub">
          <TakeForm form={form} {...ids} button={cents ? `Take ${money(cents)}` : 'Take it'}>
            {total && <input type="hidden" name="total" value={total} />}
            <label htmlFor="amount">Amount of the order</label>
            <div className="counter__amount">
              <span aria-hidden>$</span>
              <input
                id="amount"
                name="amount"
                inputMode="decimal"
                autoComplete="off"
                enterKeyHint="go"
                autoFocus
                required
                defaultValue={form.failed?.values.amount}
                aria-invalid={error ? true : undefined}
                aria-describedby={error && 'amount-error'}
                onInput={({ currentTarget }) => setCents(centsKeyed(currentTarget.value))}
              />
            </div>
            {error && (
              <p id="amount-error" className="field__error" role="alert">
                {error}
              </p>
            )}
          </TakeForm>
        </div>
      </div>
    </Screen>
  );
}
