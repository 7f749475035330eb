import type { ReactElement } from 'react';
import { money } from '../../../src/club/money.js';

export interface ListedCard {
  /** Its own page, with the signed link. */
  path: string;
  /** What is left on it. For one with nothing left, what it was worth. */
  cents: number;
  /** Left out once the card has been replaced. */
  code?: string;
  pin?: string;
  noCode?: keyof typeof whyNoCode;
}

export interface PastCard extends ListedCard {
  name: string;
  stamp?: string;
}

const whyNoCode = {
  link: 'It opens from its ticket.',
  lost: 'We can no longer show this code. The email that brought the card has it.',
};

const codeLine = ({ code = '', pin, noCode }: ListedCard): string =>
  noCode ? whyNoCode[noCode] : pin ? `${code} · PIN ${pin}` : code;

/** The codes come with the page, so they are at hand where there is no signal, and can be printed on one sheet. */
export function CodeList({ places }: { places: { name: string; cards: ListedCard[] }[] }): ReactElement {
  return (
    <details className="wallet__fold">
      <summary>All the codes, on one list</summary>
      <dl className="wallet__codes" translate="no">
        {places.map(({ name, cards }, index) => (
          <div key={index}>
            <dt>{name}</dt>
            {cards.map((card) => (
              <dd key={card.path}>{`${money(card.cents)} · ${codeLine(card)}`}</dd>
            ))}
          </div>
        ))}
      </dl>
    </details>
  );
}

export function PastCards({ cards }: { cards: PastCard[] }): ReactElement {
  return (
    <details className="wallet__fold">
      <summary>{`Spent and past cards (${cards.length})`}</summary>
      <ul className="wallet__past plain-list">
        {cards.map((card) => (
          <li key={card.path}>
            <a href={card.path}>{`${money(card.cents)} at ${card.name}`}</a>
            <b>{card.stamp}</b>
            <span translate="no">{codeLine(card)}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
