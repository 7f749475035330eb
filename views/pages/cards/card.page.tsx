import type { ReactElement } from 'react';
import { centsLeftOn } from '../../../src/club/cards.js';
import { money } from '../../../src/club/money.js';
import { CardActions } from '../../components/cards/card-actions.js';
import { CardDetails, type OpenCard } from '../../components/cards/card-details.js';
import { CardLayout } from '../../components/cards/card-layout.js';
import { GiftCard } from '../../components/cards/gift-card.js';
import { SupportLink } from '../../components/support-link.js';
import type { Head } from '../../head.js';
import { useShell } from '../../shell.js';

interface Props {
  card: OpenCard;
  token: string;
  replaced: boolean;
  giftUrl: string | null;
}

export const head = ({ card }: Props): Head => ({
  title: `${money(centsLeftOn(card))} at ${card.name}`,
  sheets: ['cards'],
});

export default function CardPage({ card, replaced, ...actions }: Props): ReactElement {
  const { role } = useShell();
  const wallet = role === 'visitor' ? '/cards' : '/account/cards';
  return (
    <CardLayout link={{ href: wallet, label: 'All my cards' }}>
      <GiftCard card={card} heading="h1" qr={card.qr} priority="high" />
      <div className="card-page__side">
        {replaced ? (
          <p className="card-page__notice">
            We replaced this card. The new one is in your email, and with{' '}
            <a href={wallet}>your other cards</a>.
          </p>
        ) : (
          <>
            {card.expired && (
              <p className="card-page__notice">{`This card’s last day was ${card.expiresOn ?? ''}.`}</p>
            )}
            {card.partnerClosed && !card.expired && !card.isEmpty && (
              <p className="card-page__notice">
                {card.name} has closed. If no new card has reached you, write to <SupportLink />.
              </p>
            )}
            <CardDetails card={card} />
            <CardActions
              {...actions}
              hasBalance={card.history !== undefined}
              isEmpty={card.isEmpty}
              worthless={card.expired || card.partnerClosed}
            />
            <p className="card-page__help">
              {!card.history && (
                <span className="screen-only">
                  The balance is kept by the business, so what you mark here is only a note to yourself.{' '}
                </span>
              )}
              If the card is refused, write to <SupportLink />.
            </p>
          </>
        )}
      </div>
    </CardLayout>
  );
}
