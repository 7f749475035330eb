import Check from 'lucide-react/icons/check';
import type { ReactElement } from 'react';
import { sampleCard } from '../../../src/club/cards.js';
import type { Picture } from '../../../src/club/picture.js';
import { GiftCard } from '../cards/gift-card.js';
import { useHomeWords } from './use-home-words.js';

/** What a member gets, drawn by the same component as a real card. */
export function SampleCard({ picture }: { picture: Picture }): ReactElement {
  const { heading, points } = useHomeWords().sampleCard;
  return (
    <div className="sample-card">
      <figure aria-label="A sample gift card">
        <GiftCard card={{ ...sampleCard, picture }} heading="p" priority="low" />
      </figure>
      <div className="stack">
        <p className="eyebrow">A sample</p>
        <h3>{heading}</h3>
        <ul className="check-list plain-list">
          {points.map((point) => (
            <li key={point}>
              <Check size={20} /> {point}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
