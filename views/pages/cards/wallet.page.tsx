import type { ReactElement } from 'react';
import { money } from '../../../src/club/money.js';
import { basics } from '../../../src/club/offer.js';
import { GiftCard, type PicturedCard } from '../../components/cards/gift-card.js';
import { SiteLayout } from '../../components/site-layout.js';
import type { Head } from '../../head.js';

interface WalletCard extends PicturedCard {
  /** Its own page, with the signed link. */
  path: string;
  /** Its package's, as "January 2027". */
  month: string;
}

interface Props {
  /** Newest first. */
  cards: WalletCard[];
}

export const head: Head = { title: 'Your cards', sheets: ['cards'] };

/** About as many as the first screen holds. The pictures of the rest load as they come near. */
const FIRST_ROW = 3;

export default function WalletPage({ cards }: Props): ReactElement {
  const ready = cards.filter(({ stamp }) => !stamp);
  const past = cards.filter(({ stamp }) => stamp);
  const worth = money(ready.reduce((sum, card) => sum + card.valueCents, 0));
  return (
    <SiteLayout>
      <div className="wallet wrap">
        <div className="stack">
          <h1>Your cards</h1>
          <p className="lead">
            {ready.length > 0
              ? `${worth} to spend, on ${ready.length === 1 ? 'one card' : `${ready.length} cards`}.`
              : `Nothing to spend just now. Members get new cards on the ${basics.shipmentDay} of each month.`}
            {ready.length > 0 && <span className="wallet__nudge"> Where to tonight?</span>}
          </p>
          {cards.length === 0 && (
            <p>
              Cards that we sent to another email address are kept under that address.{' '}
              <a href="/cards">Have their link mailed to you</a>.
            </p>
          )}
        </div>
        <Cards title="Ready to spend" cards={ready} />
        <Cards title="Used and past cards" cards={past} />
      </div>
    </SiteLayout>
  );
}

function Cards({ title, cards }: { title: string; cards: WalletCard[] }): ReactElement | null {
  if (cards.length === 0) return null;
  return (
    <section className="wallet__section">
      <h2>{title}</h2>
      <ul className="wallet__cards plain-list">
        {cards.map((card, index) => (
          <li key={card.path}>
            <GiftCard card={card} heading="h3" priority={index < FIRST_ROW ? undefined : 'low'} />
            <p className="wallet__open screen-only">
              <span>{card.month}</span>
              <a href={card.path} aria-label={`Open the card for ${card.name}, ${card.month}`}>
                Open the card
              </a>
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
