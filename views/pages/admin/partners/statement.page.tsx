import type { ReactElement } from 'react';
import {
  costLineInWords,
  signedMoney,
  sumInWords,
  type StatementLine,
  type StatementMonth,
} from '../../../../src/club/costs.js';
import { figure } from '../../../../src/club/counted.js';
import { money } from '../../../../src/club/money.js';
import { monthAndYear, monthName } from '../../../../src/club/shipment-dates.js';
import { DeskPage } from '../../../components/desk/desk-page.js';
import { partnersHead } from '../../../components/desk/partners/head.js';
import { PartnerLink, type PartnerName } from '../../../components/desk/partners/stock-tables.js';
import { PrintButton } from '../../../components/print-button.js';
import type { Head } from '../../../head.js';
import { useOffer } from '../../../shell.js';

interface Props {
  partner: PartnerName;
  months: StatementMonth[];
}

export const head = ({ partner }: Props): Head => partnersHead(`Statement for ${partner.name}`);

export default function StatementPage({ partner, months }: Props): ReactElement {
  const { club } = useOffer();
  const balance = months[0]?.balance;
  return (
    <DeskPage
      title="Statement"
      lead={<PartnerLink {...partner} />}
      actions={
        balance && (
          <>
            {balance.unknown > 0 && <a href="/admin/costs">Enter the missing costs</a>}
            <a className="button button--quiet" href={`/admin/partners/${partner.id}#payouts`}>
              Record a payout
            </a>
            <PrintButton />
          </>
        )
      }
    >
      {!balance ? (
        <p className="empty">None of this partner’s cards has been sent yet.</p>
      ) : (
        <article className="handout">
          <header>
            <p className="eyebrow">{`${club.name} statement`}</p>
            <h2>{partner.name}</h2>
            <p className="handout__figure">
              {balance.unknown > 0
                ? 'Balance unknown'
                : `${money(Math.abs(balance.cents))} ${balance.cents < 0 ? 'paid ahead' : 'owed'}`}
            </p>
          </header>
          <Summary months={months} />
          <small>
            Value is what the cards are worth to members, whether or not they were spent or later replaced.
            Cards that the club paid for when it got them add nothing to the balance.
          </small>
          {months.map((month) => (
            <MonthLines key={month.month} {...month} />
          ))}
        </article>
      )}
    </DeskPage>
  );
}

function Summary({ months }: { months: StatementMonth[] }): ReactElement {
  const sum = (of: (month: StatementMonth) => number): number =>
    months.reduce((total, month) => total + of(month), 0);
  return (
    <table className="statement" aria-label="Cards sent, by month">
      <thead>
        <tr>
          <th scope="col">Month</th>
          <th scope="col">Cards sent</th>
          <th scope="col">Value</th>
        </tr>
      </thead>
      <tbody>
        {months
          .filter(({ sent }) => sent.cards > 0)
          .map(({ month, sent }) => (
            <SentRow key={month} label={monthAndYear(month)} {...sent} />
          ))}
      </tbody>
      <tfoot>
        <SentRow label="In all" cards={sum(({ sent }) => sent.cards)} cents={sum(({ sent }) => sent.cents)} />
      </tfoot>
    </table>
  );
}

function SentRow({ label, cards, cents }: { label: string; cards: number; cents: number }): ReactElement {
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>{figure(cards)}</td>
      <td>{money(cents)}</td>
    </tr>
  );
}

function MonthLines({ month, lines, payable, paidCents, balance }: StatementMonth): ReactElement {
  return (
    <table className="statement statement--lines">
      <caption>{monthAndYear(month)}</caption>
      <thead>
        <tr>
          <th scope="col">What happened</th>
          <th scope="col">Payable</th>
          <th scope="col">Paid out</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line, at) => (
          <Line key={at} {...line} />
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">In the month</th>
          <td>{sumInWords(payable)}</td>
          <td>{signedMoney(paidCents)}</td>
        </tr>
        <tr>
          <th scope="row">Balance</th>
          <td colSpan={2}>{sumInWords(balance)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

function Line(line: StatementLine): ReactElement {
  const { day, batchId, payoutId, note, owedCents } = line;
  const words = costLineInWords(line);
  const amount = owedCents === null ? 'Unknown' : signedMoney(payoutId ? -owedCents : owedCents);
  return (
    <tr>
      <th scope="row">
        {batchId ? <a href={`/admin/batches/${batchId}`}>{words}</a> : words}
        <small>
          {`${monthName(day)} ${Number(day.slice(8))}`}
          {note && <span className="statement__note">{` · ${note}`}</span>}
        </small>
      </th>
      <td>{!payoutId && amount}</td>
      <td>{payoutId && amount}</td>
    </tr>
  );
}
