import type { ReactElement } from 'react';
import { signedMoney, sumInWords, type CostSum, type StatementMonth } from '../../../src/club/costs.js';
import { counted } from '../../../src/club/counted.js';
import { money } from '../../../src/club/money.js';
import { counterHead, Screen } from '../../components/counter/screen.js';

type Month = Omit<StatementMonth, 'month' | 'lines'> & { name: string };

export const head = counterHead('Statement');

export default function StatementPage({
  partner,
  months,
}: {
  partner: string;
  months: Month[];
}): ReactElement {
  return (
    <Screen partner={partner}>
      <h1 className="months__title">Statement</h1>
      {months.length === 0 && (
        <p className="counter__note">It begins once the club has sent your first cards.</p>
      )}
      {months.map((month, index) => (
        <MonthTicket key={month.name} {...month} isLatest={index === 0} />
      ))}
      <a className="counter__aside" href="/counter">
        Back to the counter
      </a>
    </Screen>
  );
}

function MonthTicket(month: Month & { isLatest: boolean }): ReactElement {
  const { name, sent, spentCents, payable, paidCents, balance, isLatest } = month;
  const figures = {
    [`${counted(sent.cards, 'card')} sent`]: money(sent.cents),
    'Spent with you': signedMoney(spentCents),
    'Payable to you': sumInWords(payable),
    'Paid to you': signedMoney(paidCents),
  };
  return (
    <section className="counter__ticket months__month">
      <div className="ticket__body">
        <h2>{name}</h2>
        <dl>
          {Object.entries(figures).map(([label, figure]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      </div>
      <p className="ticket__stub">
        {balanceInWords(balance, isLatest)}{' '}
        <b>{sumInWords({ ...balance, cents: Math.abs(balance.cents) })}</b>
      </p>
    </section>
  );
}

function balanceInWords({ cents, unknown }: CostSum, isLatest: boolean): string {
  if (cents < 0 && unknown === 0) return 'Paid ahead';
  return isLatest ? 'The club owes you' : 'Owed at its end';
}
