import type { ReactElement } from 'react';
import { giftContents, giftTitle, type GiftWords } from '../../../src/club/gifts.js';
import type { Picture as BuiltPicture } from '../../../src/club/picture.js';
import { monthlyPackage } from '../../../src/club/plans.js';
import { useOffer, useShell } from '../../shell.js';
import { Picture } from '../picture.js';

export interface CertificateProps extends GiftWords {
  picture: BuiltPicture;
  /** Where the gift is mailed, until it is accepted. */
  address?: string;
  day?: string;
  site?: string;
}

/** A long message is set smaller, and one of very many lines runs on, so that the certificate fits one sheet. */
function linesOf(message: string): 'few' | 'several' | 'many' {
  const lines = message.split('\n').reduce((sum, line) => sum + Math.ceil((line.length + 1) / 40), 0);
  if (lines <= 4) return 'few';
  return lines <= 8 ? 'several' : 'many';
}

/** A gift as a ticket: on the form as it is typed, on both people's pages, and on paper. */
export function Certificate({
  picture,
  months,
  from,
  to,
  message,
  address,
  day,
  site,
}: CertificateProps): ReactElement {
  const { club } = useOffer();
  return (
    <div className="certificate">
      <div className="certificate__front ticket__body">
        <Picture picture={picture} alt="" sizes="40rem" priority="high" />
        <div className="certificate__title">
          <div>
            <p className="eyebrow">{to ? `A gift for ${to}` : 'A gift for you'}</p>
            <p className="certificate__name">{giftTitle(months)}</p>
          </div>
          <p className="certificate__seal">
            <b>{months * monthlyPackage.cards}</b> gift cards
          </p>
        </div>
        <p className="certificate__what">{giftContents(months)}</p>
      </div>
      <div className="certificate__stub ticket__stub">
        {message && (
          <p className="certificate__message" data-lines={linesOf(message)}>
            {message}
          </p>
        )}
        {from && <p className="certificate__from">{`From ${from}`}</p>}
        {address && day && (
          <p className="certificate__how">
            <b>To accept it,</b> press the button in our email of {day} to <b>{address}</b>. It needs no
            account, never renews and does not expire.
          </p>
        )}
        <p className="certificate__foot">
          <span translate="no">
            <img src={useShell().logo.src} alt="" width={32} height={32} />
            {club.name}
          </span>
          {site}
        </p>
      </div>
    </div>
  );
}
