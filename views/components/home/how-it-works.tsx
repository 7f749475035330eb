import HandHeart from 'lucide-react/icons/hand-heart';
import MailOpen from 'lucide-react/icons/mail-open';
import Ticket from 'lucide-react/icons/ticket';
import UtensilsCrossed from 'lucide-react/icons/utensils-crossed';
import type { ReactElement } from 'react';
import type { Picture } from '../../../src/club/picture.js';
import { SampleCard } from './sample-card.js';
import { SectionHeading } from './section-heading.js';
import { useHomeWords } from './use-home-words.js';

const icons = [Ticket, MailOpen, UtensilsCrossed, HandHeart];

export function HowItWorks({ cardPicture }: { cardPicture: Picture }): ReactElement {
  const { heading, steps } = useHomeWords().howItWorks;
  return (
    <section id="how-it-works" className="section wrap">
      <SectionHeading eyebrow="How it works" heading={heading} />
      <ol className="steps plain-list">
        {steps.map(({ title, text }, index) => {
          const Icon = icons[index] ?? Ticket;
          return (
            <li key={title}>
              <div className="steps__number" aria-hidden>
                <b className="ticket__body">{index + 1}</b>
                <span className="ticket__stub">
                  <Icon />
                </span>
              </div>
              <h3>{title}</h3>
              <p>{text}</p>
            </li>
          );
        })}
      </ol>
      <SampleCard picture={cardPicture} />
    </section>
  );
}
