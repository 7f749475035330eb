import ChevronLeft from 'lucide-react/icons/chevron-left';
import ChevronRight from 'lucide-react/icons/chevron-right';
import type { ReactElement } from 'react';
import { pathOfBooks, pathOfLines, type BookMonth } from '../../../../src/club/books.js';
import { counted } from '../../../../src/club/counted.js';
import { addMonths, monthAndYear, monthName } from '../../../../src/club/shipment-dates.js';
import { ForTheAccountant } from '../../../components/desk/books/accountant.js';
import { FigureList } from '../../../components/desk/books/figure-list.js';
import { OpeningWorthForm } from '../../../components/desk/books/opening-worth-form.js';
import { PartnersOwed, type PartnerOwed } from '../../../components/desk/books/partners-owed.js';
import { Verdict } from '../../../components/desk/books/verdict.js';
import { YearChart } from '../../../components/desk/books/year-chart.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Findings, type Finding } from '../../../components/desk/findings.js';
import { Panel } from '../../../components/desk/panel.js';

interface Props {
  shown: BookMonth;
  /** Twelve months, oldest first, among them the one that is shown. */
  year: BookMonth[];
  firstMonth: string;
  thisMonth: string;
  owed: PartnerOwed[];
  hasTestMoney: boolean;
  hasReviews: boolean;
  unknownOpenings: number;
}

export const head = deskHead('The books');

/** Why the figures may not be the last word, each with its way out. */
function gapsIn({ shown, thisMonth, owed, hasTestMoney, hasReviews, unknownOpenings }: Props): Finding[] {
  const { month, fees, cardCost, stock } = shown;
  const gaps: (Omit<Finding, 'tone'> | false)[] = [
    [cardCost, stock, shown.owed, ...owed].some(({ unknown }) => unknown > 0) && {
      text: 'Some cards have no cost yet.',
      link: { label: 'Fill in what they cost', href: '/admin/costs' },
    },
    fees.unknown > 0 && {
      text: `Stripe has yet to give its fee for ${counted(fees.unknown, 'payment')}.`,
      link: { label: 'See which', href: pathOfLines(month, 'fees') },
    },
    hasReviews &&
      month === thisMonth && {
        text: 'A payment needs your judgment, which may change these figures.',
        link: { label: 'Settle it', href: '/admin/payments' },
      },
    hasTestMoney && {
      text: 'Payments in Stripe’s test mode are counted here. They leave the books when you go live.',
    },
    unknownOpenings > 0 && { text: 'Some members were moved in with months whose price is not known.' },
  ];
  return gaps.flatMap((gap) => (gap ? { ...gap, tone: 'watch' } : []));
}

export default function BooksPage(props: Props): ReactElement {
  const { shown, year, firstMonth, thisMonth, owed, unknownOpenings } = props;
  const { month, opening } = shown;
  const [before, after] = [addMonths(month, -1), addMonths(month, 1)];
  const isOver = month < thisMonth;
  const gaps = gapsIn(props);
  return (
    <DeskPage
      title={`The books for ${monthAndYear(month)}`}
      actions={
        <>
          {month > firstMonth && (
            <a className="button button--quiet" rel="prev" href={pathOfBooks(before)}>
              <ChevronLeft size={18} />
              {monthName(before)}
            </a>
          )}
          {isOver && (
            <a className="button button--quiet" rel="next" href={pathOfBooks(after)}>
              {monthName(after)}
              <ChevronRight size={18} />
            </a>
          )}
        </>
      }
    >
      <Verdict shown={shown} isOver={isOver} />
      {gaps.length > 0 && (
        <Panel title="Before you rely on this">
          <Findings findings={gaps} />
          {unknownOpenings > 0 && (
            <div className="books__form">
              <OpeningWorthForm />
            </div>
          )}
        </Panel>
      )}
      <div className="books">
        <PartnersOwed owed={owed} />
        <Panel title={year.at(-1)?.month === thisMonth ? 'The last twelve months' : 'Twelve months'}>
          <YearChart year={year} shown={month} />
        </Panel>
        <Panel title="Money in and back">
          <FigureList
            shown={shown}
            only={
              opening.cents || opening.unknown
                ? ['received', 'refunded', 'opening']
                : ['received', 'refunded']
            }
          />
        </Panel>
        <Panel title={isOver ? `At the end of ${monthName(month)}` : 'As things stand today'}>
          <FigureList shown={shown} only={['prepaid', 'stock', 'owed']} />
        </Panel>
      </div>
      <ForTheAccountant firstMonth={firstMonth} thisMonth={thisMonth} shown={month} />
    </DeskPage>
  );
}
