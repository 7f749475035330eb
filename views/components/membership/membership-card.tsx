import type { ReactElement, ReactNode } from 'react';
import { standingNames, type Standing } from '../../../src/club/membership.js';
import { FactList } from '../fact-list.js';
import { CANCELED, membershipFacts, UNPAID_RENEWAL, type MembershipSummary } from './summary.js';
import { useOffer } from '../../shell.js';

const PAUSED = 'Your membership is paused';

/** A heading for each standing but a member's, and what it means. */
const words: Partial<Record<Standing, [string, string]>> = {
  paused: [PAUSED, 'No package leaves, and your paid months wait for you.'],
  failing: [
    'Your last payment did not go through',
    'Please update your card in the Customer Portal. Months that you have already paid for still come.',
  ],
  ended: [
    'Your membership has ended',
    'Cards that you have received stay yours, and you are welcome back anytime.',
  ],
};

function wordsFor({ standing, monthsLeft, isCanceled, isUnpaid }: MembershipSummary): [string, string?] {
  if (!isCanceled) return words[standing] ?? ['You’re a member'];
  if (isUnpaid) return ['Canceled', UNPAID_RENEWAL];
  if (standing === 'paused') return [PAUSED, `${CANCELED}. Your paid months wait until you resume.`];
  return [
    CANCELED,
    monthsLeft > 0
      ? 'Every month that you paid for still comes.'
      : 'Cards that you have received stay yours.',
  ];
}

export function MembershipCard({
  summary,
  children,
}: {
  summary: MembershipSummary;
  children?: ReactNode;
}): ReactElement {
  const { club } = useOffer();
  const { standing, monthsLeft } = summary;
  const [title, text] = wordsFor(summary);
  return (
    <section className="card account__card">
      <div className="stack">
        <h2>{title}</h2>
        {text && <p>{text}</p>}
        <FactList facts={membershipFacts(summary)} />
        {children}
      </div>
      <div className="place-ticket">
        <p className="place-ticket__number">
          <strong>{monthsLeft}</strong> {monthsLeft === 1 ? 'paid month left' : 'paid months left'}
        </p>
        <p className="place-ticket__stub">
          <span>{club.name}</span>
          <span>{summary.isCanceled ? 'Canceled' : standingNames[standing]}</span>
        </p>
      </div>
    </section>
  );
}
