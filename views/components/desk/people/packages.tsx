import type { ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { Action } from '../action.js';
import { Pill } from '../badge.js';
import { Panel } from '../panel.js';
import { RevealButton } from '../partners/reveal-button.js';
import { undeliveredReasons } from '../shipments/undelivered.js';

const states = {
  unused: 'can be spent',
  used: 'marked as used',
  spent: 'spent',
  given: 'given to a friend',
  replaced: 'replaced',
  expired: 'expired',
  closed: 'the partner has closed',
};

export interface PackageView {
  id: string;
  month: string;
  mailProblem: keyof typeof undeliveredReasons | null;
  cards: { id: string; partner: string; number: number; value: string; state: keyof typeof states }[];
}

const LATEST = 2;

export function PackagesPanel({ packages }: { packages: PackageView[] }): ReactElement {
  const all = packages.map((each) => <SentPackage key={each.id} {...each} />);
  return (
    <Panel title="Packages">
      {all.slice(0, LATEST)}
      {all.length > LATEST && (
        <details className="show-more">
          <summary>{counted(all.length - LATEST, 'earlier package')}</summary>
          {all.slice(LATEST)}
        </details>
      )}
    </Panel>
  );
}

function SentPackage({ id, month, mailProblem, cards }: PackageView): ReactElement {
  return (
    <div className="person-package">
      <div>
        <h3>{month}</h3>
        {mailProblem && <Pill tone="bad">{undeliveredReasons[mailProblem]}</Pill>}
        <Action path={`/admin/packages/${id}/resend`}>Resend</Action>
      </div>
      <ul className="plain-list">
        {cards.map((card) => (
          <li key={card.id}>
            <span>
              {`${card.value} at ${card.partner}`}
              <small>{`Card ${card.number}, ${states[card.state]}`}</small>
            </span>
            {card.state !== 'replaced' && (
              <a
                href={`/admin/cards/${card.id}/replacement`}
                aria-label={`Replace card ${card.number} of ${card.partner}`}
              >
                Replace
              </a>
            )}
            <RevealButton path={`/admin/codes/${card.id}/look`} quiet>
              Show code
            </RevealButton>
          </li>
        ))}
      </ul>
    </div>
  );
}
