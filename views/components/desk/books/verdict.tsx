import type { ReactElement } from 'react';
import { amountInWords, type BookMonth } from '../../../../src/club/books.js';
import { monthName } from '../../../../src/club/shipment-dates.js';
import { FigureList } from './figure-list.js';

interface Props {
  shown: BookMonth;
  isOver: boolean;
}

/** The words before the amount, the amount if there is one to give, and a sentence about it. */
function verdictOn({ shown, isOver }: Props): [string, string, string] {
  const { month, earned, margin, cardCost, fees, received } = shown;
  const name = monthName(month);
  const amount = amountInWords(Math.abs(margin.cents));
  if (margin.unknown > 0) {
    // A cost or a fee that is missing can only make it worse. With earnings missing too, it could go either way.
    const lacks = Object.entries({ earnings: earned, 'card costs': cardCost, fees })
      .flatMap(([words, { unknown }]) => (unknown > 0 ? words : []))
      .join(' and ');
    const why = `Some ${lacks} are not known yet.`;
    if (earned.unknown > 0 || margin.cents === 0) return [`What ${name} made is not known yet`, '', why];
    return [`${name} ${margin.cents > 0 ? 'made at most' : 'lost at least'}`, amount, why];
  }
  if (earned.cents === 0 && cardCost.cents === 0 && !isOver)
    return [`${name} has earned nothing yet`, '', 'Members’ money is earned as their packages leave.'];
  if (margin.cents === 0) {
    const isEmpty = [earned, cardCost, received].every(({ cents }) => cents === 0);
    return [isEmpty ? `Nothing was earned or spent in ${name}` : `${name} broke even`, '', ''];
  }
  const [did, kept] = [margin.cents > 0 ? 'made' : 'lost', Math.round((100 * margin.cents) / earned.cents)];
  return [
    isOver ? `${name} ${did}` : `So far, ${name} has ${did}`,
    amount,
    margin.cents > 0 && earned.cents >= margin.cents
      ? `You kept ${kept}¢ of each dollar earned, before your other expenses.`
      : 'That is before your other expenses.',
  ];
}

/** Whether the month made money, on a ticket whose stub has the sum. */
export function Verdict(props: Props): ReactElement {
  const [words, amount, why] = verdictOn(props);
  const { margin } = props.shown;
  const isLoss = amount !== '' && margin.cents < 0;
  return (
    <section className={isLoss ? 'verdict verdict--loss' : 'verdict'}>
      <div className="verdict__words">
        <h2>
          {words} {amount && <strong>{amount}</strong>}
        </h2>
        {why && <p>{why}</p>}
      </div>
      <FigureList shown={props.shown} only={['earned', 'cardCost', 'fees', 'margin']} />
    </section>
  );
}
