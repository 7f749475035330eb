import type { ReactElement } from 'react';
import { scanPath } from '../../../src/club/counter.js';
import { inDollars, money } from '../../../src/club/money.js';
import { counterHead, Screen, Verdict } from '../../components/counter/screen.js';
import { TakeForm, Unconfirmed, useTakeForm, type TakeProps } from '../../components/counter/take-form.js';

interface Props extends TakeProps {
  balanceCents: number;
  totalCents: number;
}

export const head = counterHead('Not enough on the card');

export default function ShortPage({ partner, balanceCents, totalCents, ...ids }: Props): ReactElement {
  const form = useTakeForm();
  return (
    <Screen partner={partner} tone="wait">
      {form.isUnconfirmed ? (
        <Unconfirmed />
      ) : (
        <Verdict title="The card has only" amount={money(balanceCents)}>
          <p>{`The order is ${money(totalCents)}. Nothing is taken yet.`}</p>
          <p className="verdict__next">{`${money(totalCents - balanceCents)} more to collect`}</p>
        </Verdict>
      )}
      <a className="counter__aside" href={scanPath(ids.cardId)}>
        Change the amount
      </a>
      <TakeForm form={form} {...ids} button={`Take ${money(balanceCents)}`}>
        <input type="hidden" name="amount" value={inDollars(balanceCents)} />
        <input type="hidden" name="total" value={inDollars(totalCents)} />
      </TakeForm>
    </Screen>
  );
}
