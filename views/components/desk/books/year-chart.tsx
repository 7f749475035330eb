import type { ReactElement } from 'react';
import { amountInWords, figureName, pathOfBooks, type BookMonth } from '../../../../src/club/books.js';
import { money } from '../../../../src/club/money.js';
import { monthAndYear, monthName } from '../../../../src/club/shipment-dates.js';
import { Table } from '../table.js';

const series = ['earned', 'cardCost', 'fees'] as const;
const told = [...series, 'margin'] as const;

const wordsFor = (month: BookMonth, figure: (typeof told)[number]): string =>
  amountInWords(month[figure].unknown > 0 ? null : month[figure].cents);

/** The least round number of cents that is as much, and whose half is whole dollars too. */
function roundUp(cents: number): number {
  const step = Math.max(1000, 10 ** Math.floor(Math.log10(Math.max(1, cents))));
  return Math.max(1, Math.ceil(cents / step)) * step;
}

/** Each month is a link, with what it earned beside what it cost. Its name says all that its bars show. */
export function YearChart({ year, shown }: { year: BookMonth[]; shown: string }): ReactElement {
  const heights = year.map((month) => series.map((figure) => Math.max(0, month[figure].cents)));
  const top = roundUp(
    Math.max(...heights.flatMap(([earned = 0, cost = 0, fees = 0]) => [earned, cost + fees])),
  );
  return (
    <>
      <div className="year">
        <ul className="chart__key" aria-hidden>
          {series.map((figure) => (
            <li key={figure} className={`year__${figure}`}>
              {figureName(figure)}
            </li>
          ))}
        </ul>
        <div className="year__scale" aria-hidden>
          <span>{money(top)}</span>
          <span>{money(top / 2)}</span>
        </div>
        <ol className="year__months">
          {year.map((month, index) => {
            const [earned = 0, cost = 0, fees = 0] = (heights[index] ?? []).map(
              (cents) => (100 * cents) / top,
            );
            const amounts = told.map((figure) => `${figureName(figure)} ${wordsFor(month, figure)}`);
            const label = `${monthAndYear(month.month)}: ${amounts.join(', ')}`;
            return (
              <li key={month.month}>
                <a
                  href={pathOfBooks(month.month)}
                  aria-current={month.month === shown ? 'page' : undefined}
                  title={label}
                >
                  <svg viewBox="0 0 10 100" preserveAspectRatio="none" aria-hidden>
                    <rect className="year__earned" x={1.4} y={100 - earned} width={3.5} height={earned} />
                    <rect className="year__cardCost" x={5.1} y={100 - cost} width={3.5} height={cost} />
                    <rect className="year__fees" x={5.1} y={100 - cost - fees} width={3.5} height={fees} />
                  </svg>
                  <span aria-hidden>
                    {monthName(month.month).slice(0, 3)}
                    {month.margin.unknown > 0 && '?'}
                  </span>
                  <span className="visually-hidden">{label}</span>
                </a>
              </li>
            );
          })}
        </ol>
      </div>
      <details className="show-more year__table">
        <summary>The same as a table</summary>
        <Table
          compact
          label="Twelve months"
          rows={year.map((month) => ({ ...month, id: month.month })).reverse()}
          columns={{
            Month: ({ month }) => <a href={pathOfBooks(month)}>{monthAndYear(month)}</a>,
            ...Object.fromEntries(
              told.map((figure) => [figureName(figure), (month: BookMonth) => wordsFor(month, figure)]),
            ),
          }}
        />
      </details>
    </>
  );
}
