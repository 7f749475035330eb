import type { ReactElement } from 'react';
import { mapUrl, type CardDetails as Details } from '../../../src/club/cards.js';
import type { QrShape } from '../qr-code.js';
import { CardHistory, type HistoryLine } from './card-history.js';
import type { PicturedCard } from './gift-card.js';

/** A card as its own page shows it, to its holder or to a friend. */
export interface OpenCard extends PicturedCard, Details {
  /** Left out, with the code, once the card has been replaced. */
  qr?: QrShape;
  /** Only for a card that a counter takes, whose balance the club knows. */
  history?: HistoryLine[];
  /** Nothing is left, by the counter or by its holder's note. */
  isEmpty: boolean;
  expired: boolean;
  partnerClosed: boolean;
}

export function CardDetails({ card }: { card: OpenCard }): ReactElement {
  const { name, blurb, address, website, howToUse, link, history, stamp, valueCents } = card;
  return (
    <>
      {history && (history.length > 0 || !stamp) && <CardHistory lines={history} valueCents={valueCents} />}
      {blurb && <p className="card-page__blurb">{blurb}</p>}
      <section className="card-page__fact">
        <h2>How to use it</h2>
        <p>{howToUse}</p>
        {link && (
          <p className="screen-only">
            <a href={link} rel="noreferrer">{`Open this card on ${name}’s own page`}</a>
          </p>
        )}
      </section>
      {(address || website) && (
        <section className="card-page__fact">
          <h2>Where</h2>
          {address && <p>{address}</p>}
          <p className="card-page__links screen-only">
            {address && (
              <a href={mapUrl(address)} rel="noreferrer">
                Open the map
              </a>
            )}
            {website && (
              <a href={website} rel="noreferrer">
                Visit the website
              </a>
            )}
          </p>
        </section>
      )}
    </>
  );
}
