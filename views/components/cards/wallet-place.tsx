import type { ReactElement } from 'react';
import { cardLooks } from '../../../src/club/cards.js';
import type { GalleryCategory } from '../../../src/club/gallery.js';
import { money } from '../../../src/club/money.js';
import type { Picture as BuiltPicture } from '../../../src/club/picture.js';
import { Picture } from '../picture.js';
import type { ListedCard } from './card-list.js';

/** A partner at which the holder has something to spend. */
export interface Place {
  name: string;
  /** Or its street, while the desk has given it none. */
  neighborhood: string;
  category: GalleryCategory;
  picture: BuiltPicture;
  /** Its first card's last day, when that is near. */
  useBy?: string;
  /** In the order in which to spend them. */
  cards: ListedCard[];
}

export const centsOn = (cards: ListedCard[]): number => cards.reduce((sum, { cents }) => sum + cents, 0);

/** The whole line opens the card to spend first. Where there are several, each has a small ticket of its own. */
export function WalletPlace({ place }: { place: Place }): ReactElement {
  const { name, neighborhood, category, picture, useBy, cards } = place;
  return (
    <li className={`wallet__place wallet__place--${cardLooks[category].ink}`}>
      <Picture picture={picture} alt="" sizes="6rem" priority="low" />
      <h2>
        <a href={cards[0]?.path}>{name}</a>
      </h2>
      <strong>{money(centsOn(cards))}</strong>
      <div className="wallet__under">
        <p>{neighborhood}</p>
        {cards.length > 1 &&
          cards.map(({ path, cents }, index) => {
            const left = money(cents);
            return (
              <a key={path} href={path} aria-label={`${left} on card ${index + 1} for ${name}`}>
                {left}
              </a>
            );
          })}
        {useBy && <em>{`Use by ${useBy}`}</em>}
      </div>
    </li>
  );
}
