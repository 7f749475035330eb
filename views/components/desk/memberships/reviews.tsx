import type { ReactElement } from 'react';
import { paymentProblems, type PaymentProblem } from '../../../../src/club/membership.js';
import { FactList } from '../../fact-list.js';
import { Panel } from '../panel.js';
import { SettlementForm } from '../people/membership-forms.js';
import { PersonLink } from '../person-link.js';

export interface Review {
  id: string;
  problem: PaymentProblem;
  personId: string | null;
  email?: string;
  amount?: string;
  stripeUrl: string;
}

export interface Reviews {
  reviews: Review[];
  hasMore: boolean;
}

export function ReviewList({ reviews, hasMore }: Reviews): ReactElement {
  return (
    <>
      {reviews.map((review) => (
        <ReviewPanel key={review.id} {...review} />
      ))}
      {hasMore && <p className="empty">More will show as you settle these.</p>}
    </>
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
