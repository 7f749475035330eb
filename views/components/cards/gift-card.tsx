import type { ReactElement } from 'react';
import {
  cardHeading,
  cardLooks,
  centsLeftOn,
  codeInGroups,
  LONG_CODE,
  type CardFace,
} from '../../../src/club/cards.js';
import { money } from '../../../src/club/money.js';
import type { Picture as BuiltPicture } from '../../../src/club/picture.js';
import { Picture } from '../picture.js';
import { QrCode, type QrShape } from '../qr-code.js';
import { useOffer } from '../../shell.js';

export interface PicturedCard extends CardFace {
  picture: BuiltPicture;
  /** A word stamped across a card that is no longer for spending, such as "Used". */
  stamp?: string;
}

interface Props {
  card: PicturedCard;
  /** The element that holds the partner's name. */
  heading: 'h1' | 'h3' | 'p';
  qr?: QrShape;
  priority?: 'high' | 'low';
}

/** The card, on every page and on paper. `views/emails/shipments/gift-card.tsx` draws the same one for mail. */
export function GiftCard({ card, heading: Name, qr, priority }: Props): ReactElement {
  const { club } = useOffer();
  const { name, category, code, pin, opens, expiresOn, picture, stamp } = card;
  return (
    <div className={`gift-card gift-card--${cardLooks[category].ink}`}>
      <div className="gift-card__front ticket__body">
        <Picture picture={picture} alt="" sizes="(min-width: 28rem) 26rem, 92vw" priority={priority} />
        <div className="gift-card__title">
          <div>
            <p className="eyebrow">{cardHeading(card)}</p>
            <Name className="gift-card__name">{name}</Name>
          </div>
          <p className="gift-card__value">{money(centsLeftOn(card))}</p>
        </div>
        {stamp && <p className="gift-card__stamp">{stamp}</p>}
      </div>
      <div className="gift-card__stub ticket__stub">
        {card.isCodeLost && (
          <p>
            We can no longer show this code. The email that brought the card has it, and it is still good.
          </p>
        )}
        {(code || opens) && (
          <div className="gift-card__till">
            {opens ? (
              <a className="button screen-only" href={opens} rel="noreferrer">
                Show the card to pay
              </a>
            ) : (
              <p className="gift-card__code" data-long={code.length > LONG_CODE || undefined} translate="no">
                <span className="visually-hidden">Code: </span>
                {codeInGroups(code).map((group, index) => (
                  <b key={index} data-spaced={!/[\s-]/.test(code) || undefined}>
                    {group}
                  </b>
                ))}
              </p>
            )}
            {pin && (
              <p className="gift-card__pin">
                PIN <b translate="no">{pin}</b>
              </p>
            )}
            {qr && <QrCode qr={qr} label={`The ${opens ? 'card’s link' : 'code'} as a QR code`} />}
          </div>
        )}
        <p className="gift-card__foot">
          <span translate="no">{club.name}</span>
          <span>{expiresOn ? `Use by ${expiresOn}` : 'Does not expire'}</span>
        </p>
      </div>
    </div>
  );
}
