import type { ReactElement } from 'react';
import { figure } from '../../../../src/club/counted.js';
import { NO_PLAN } from '../../../../src/club/membership.js';
import { planName } from '../../../../src/club/plans.js';
import { Action } from '../../../components/desk/action.js';
import { PaymentTable, type PaymentRow } from '../../../components/desk/books/payment-table.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Findings, type Finding } from '../../../components/desk/findings.js';
import {
  pathOfPrice,
  PriceQuestion,
  type AskedPrice,
} from '../../../components/desk/memberships/price-question.js';
import { ReviewList, type Reviews } from '../../../components/desk/memberships/reviews.js';
import { Pager, type Paged } from '../../../components/desk/pager.js';
import { Panel } from '../../../components/desk/panel.js';
import { Table } from '../../../components/desk/table.js';
import { useOffer } from '../../../shell.js';

interface Props extends Reviews {
  isConnected: boolean;
  findings: Finding[];
  questions: AskedPrice[];
  answered: AskedPrice[];
  list: Paged<PaymentRow>;
}

const NOTHING_TO_JUDGE: Finding = { tone: 'good', text: 'Nothing needs your judgment.' };

export const head = deskHead('Payments');

export default function PaymentsPage({
  isConnected,
  findings,
  questions,
  answered,
  reviews,
  hasMore,
  list,
}: Props): ReactElement {
  const offer = useOffer();
  return (
    <DeskPage
      title="Payments"
      lead="All money in and back, after whatever needs your judgment."
      actions={isConnected && <Action path="/admin/payments/reconciliation">Compare with Stripe now</Action>}
    >
      <Panel title="Stripe">
        <Findings
          findings={questions.length + reviews.length > 0 ? findings : [...findings, NOTHING_TO_JUDGE]}
        />
      </Panel>
      {questions.map((price) => (
        <PriceQuestion key={price.id} price={price} hasLink />
      ))}
      <ReviewList reviews={reviews} hasMore={hasMore} />
      <h2 className="desk__subtitle">Money in and back</h2>
      <PaymentTable rows={list.rows} />
      <Pager list={list} />
      {answered.length > 0 && (
        <Panel title="Prices that you explained">
          <Table
            compact
            label="Prices that you explained"
            rows={answered}
            columns={{
              Price: ({ id, terms }) => <a href={pathOfPrice(id)}>{terms}</a>,
              Means: ({ answer = NO_PLAN }) =>
                answer === NO_PLAN ? 'No membership' : planName(offer, answer),
              Subscribers: ({ subscribers }) => figure(subscribers),
            }}
          />
        </Panel>
      )}
    </DeskPage>
  );
}
