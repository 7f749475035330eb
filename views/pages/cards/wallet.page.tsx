import type { ReactElement } from 'react';
import { money } from '../../../src/club/money.js';
import { basics } from '../../../src/club/offer.js';
import { CodeList, PastCards, type PastCard } from '../../components/cards/card-list.js';
import { centsOn, WalletPlace, type Place } from '../../components/cards/wallet-place.js';
import { SiteLayout } from '../../components/site-layout.js';
import type { Head } from '../../head.js';

interface Props {
  places: Place[];
  /** Newest first. */
  past: PastCard[];
}

export const head: Head = { title: 'Your cards', sheets: ['cards'] };

export default function WalletPage({ places, past }: Props): ReactElement {
  const cards = places.flatMap((place) => place.cards);
  return (
    <SiteLayout>
      <div className="wallet wrap">
        <div className="wallet__title">
          <h1>Your cards</h1>
          <p>
            {cards.length > 0
              ? `${money(centsOn(cards))} to spend, on ${cards.length === 1 ? 'one card' : `${cards.length} cards`}.`
              : `Nothing to spend just now. Members get new cards on the ${basics.shipmentDay} of each month.`}
            {cards.length > 0 && <span> Where to tonight?</span>}
          </p>
          {cards.length + past.length === 0 && (
            <p>
              Cards that we sent to another email address are kept under that address.{' '}
              <a href="/cards">Have their link mailed to you</a>.
            </p>
          )}
        </div>
        {places.length > 0 && (
          <ul className="wallet__places plain-list">
            {places.map((place, index) => (
              <WalletPlace key={index} place={place} />
            ))}
          </ul>
        )}
        <div>
          {places.length > 0 && <CodeList places={places} />}
          {past.length > 0 && <PastCards cards={past} />}
        </div>
      </div>
    </SiteLayout>
  );
}
