import type { ReactElement } from 'react';
import { centsLeftOn } from '../../../src/club/cards.js';
import { money } from '../../../src/club/money.js';
import { CardDetails, type OpenCard } from '../../components/cards/card-details.js';
import { CardLayout } from '../../components/cards/card-layout.js';
import { GiftCard } from '../../components/cards/gift-card.js';
import { PrintButton } from '../../components/print-button.js';
import type { Head } from '../../head.js';
import { useOffer } from '../../shell.js';

/** All that a friend is told. Nothing here may name the giver, or lead to their other cards. */
interface Props {
  card: OpenCard;
  replaced: boolean;
}

export const head = ({ card }: Props): Head => ({
  title: `A gift for you: ${money(centsLeftOn(card))} at ${card.name}`,
  sheets: ['cards'],
});

export default function GiftPage({ card, replaced }: Props): ReactElement {
  const { club } = useOffer();
  return (
    <CardLayout link={{ href: '/', label: 'About the club' }}>
      <p className="card-page__greeting">A friend is treating you</p>
      <GiftCard card={card} heading="h1" qr={card.qr} priority="high" />
      <div className="card-page__side">
        {replaced ? (
          <p className="card-page__notice">
            This card has been replaced. Ask the friend who gave it to you for the new one.
          </p>
        ) : (
          <>
            {card.expired && (
              <p className="card-page__notice">{`This card’s last day was ${card.expiresOn ?? ''}.`}</p>
            )}
            {card.partnerClosed && (
              <p className="card-page__notice">
                {card.name} has closed. Please tell the friend who gave you this.
              </p>
            )}
            {card.leftCents && !card.history && (
              <p className="card-page__notice">What is left is only a note. The business has the balance.</p>
            )}
            <CardDetails card={card} />
            <div className="card-page__actions screen-only">
              <PrintButton />
            </div>
            <p className="card-page__help screen-only">
              Keep this link or print the card: you need no account. {club.name} sends its members cards like
              this one every month. <a href="/#how-it-works">See how it works</a>.
            </p>
          </>
        )}
      </div>
    </CardLayout>
  );
}
