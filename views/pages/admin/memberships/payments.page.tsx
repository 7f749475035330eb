import type { ReactElement } from 'react';
import { paymentProblems, type PaymentProblem } from '../../../../src/club/membership.js';
import { Action } from '../../../components/desk/action.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Findings, type Finding } from '../../../components/desk/findings.js';
import { Panel } from '../../../components/desk/panel.js';
import { PersonLink } from '../../../components/desk/person-link.js';
import { SettlementForm } from '../../../components/desk/people/membership-forms.js';
import { FactList } from '../../../components/fact-list.js';

export interface Review {
  id: string;
  problem: PaymentProblem;
  personId: string | null;
  email?: string;
  amount?: string;
  stripeUrl: string;
}

interface Props {
  isConnected: boolean;
  findings: Finding[];
  reviews: Review[];
  hasMore: boolean;
}

export const head = deskHead('Payments');

export default function PaymentsPage({ isConnected, findings, reviews, hasMore }: Props): ReactElement {
  return (
    <DeskPage
      title="Payments"
      lead="Paid invoices add months by themselves. Whatever needs your judgment is listed here."
      actions={isConnected && <Action path="/admin/payments/reconciliation">Compare with Stripe now</Action>}
    >
      <Panel title="Stripe">
        <Findings findings={findings} />
      </Panel>
      {reviews.length === 0 && <p className="empty">Nothing needs your judgment.</p>}
      {reviews.map((review) => (
        <ReviewPanel key={review.id} {...review} />
      ))}
      {hasMore && <p className="empty">More will show as you settle these.</p>}
    </DeskPage>
  );
}

function ReviewPanel({ id, problem, personId, email, amount, stripeUrl }: Review): ReactElement {
  const [title, advice] = paymentProblems[problem];
  const action = `/admin/payments/${id}/settlement`;
  return (
    <Panel title={title}>
      <div className="desk__columns">
        <div className="desk__column">
          <p>{advice}</p>
          <FactList
            facts={{
              ...(email && { Person: <PersonLink personId={personId} email={email} /> }),
              ...(amount && { Amount: amount }),
              Details: (
                <a href={stripeUrl} target="_blank" rel="noreferrer">
                  Open in Stripe
                </a>
              ),
            }}
          />
        </div>
        <SettlementForm action={action} hasNobody={!personId} />
      </div>
    </Panel>
  );
}
