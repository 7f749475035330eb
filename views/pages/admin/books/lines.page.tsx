import type { ReactElement } from 'react';
import {
  amountInWords,
  figures,
  isBalance,
  pathOfBooks,
  type Figure,
  type Sum,
} from '../../../../src/club/books.js';
import { monthAndYear, monthName } from '../../../../src/club/shipment-dates.js';
import { LineDate, PayerLink, type Dated, type Payer } from '../../../components/desk/books/payer.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Pager, type Paged } from '../../../components/desk/pager.js';
import { Table } from '../../../components/desk/table.js';

export interface LineRow extends Dated {
  id: string;
  what: string;
  who: Payer;
  /** What it adds to the figure. Null while that is not known. */
  cents: number | null;
}

interface Props {
  month: string;
  figure: Figure;
  isOver: boolean;
  sum: Sum;
  list: Paged<LineRow>;
}

export const head = deskHead('Lines of the books');

export default function LinesPage({ month, figure, isOver, sum, list }: Props): ReactElement {
  const [name, meaning] = figures[figure];
  const atEnd = isOver ? `at the end of ${monthAndYear(month)}` : 'today';
  const total =
    sum.unknown > 0
      ? `Some of these rows are not known yet. The others add up to ${amountInWords(sum.cents)}.`
      : `These rows add up to ${amountInWords(sum.cents)}.`;
  return (
    <DeskPage
      title={`${name} ${isBalance(figure) ? atEnd : `in ${monthAndYear(month)}`}`}
      lead={`${meaning}. ${list.rows.length > 0 ? total : ''}`}
      actions={
        <a className="button button--quiet" href={pathOfBooks(month)}>
          Back to {monthName(month)}
        </a>
      }
    >
      <div className="book-rows">
        <Table
          label={name}
          rows={list.rows}
          empty="There are no such rows."
          columns={{
            Who: ({ who }) => <PayerLink {...who} />,
            What: ({ what }) => what,
            ...(list.rows.some(({ day }) => day) && {
              Date: ({ day, countsIn }: LineRow) => <LineDate day={day} countsIn={countsIn} />,
            }),
            Amount: ({ cents }) => amountInWords(cents),
          }}
        />
      </div>
      <Pager list={list} filter={{ month, figure }} />
    </DeskPage>
  );
}
