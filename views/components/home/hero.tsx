import ArrowDown from 'lucide-react/icons/arrow-down';
import type { ReactElement } from 'react';
import { figuresOf } from '../../../src/club/offer.js';
import type { Pictured } from '../../../src/club/picture.js';
import type { Slide } from '../../../src/club/slides.js';
import { useOffer } from '../../shell.js';
import { SectionLink } from '../section-link.js';
import { Slideshow } from './slideshow.js';
import { useHomeWords } from './use-home-words.js';

export function Hero({ slides }: { slides: Pictured<Slide>[] }): ReactElement {
  const { eyebrow, headline, lead, deal, note } = useHomeWords().hero;
  const { lowestPrice } = figuresOf(useOffer().plans);
  return (
    <section className="hero">
      <div className="wrap">
        <div className="hero__words">
          <p className="eyebrow">{eyebrow}</p>
          <h1>
            {headline.map((line) => (
              <span key={line}>{`${line} `}</span>
            ))}
          </h1>
          <p className="lead">
            {lead} <strong>{deal}</strong>
          </p>
          <div className="actions">
            <SectionLink className="button" to="waitlist">
              Join the Waitlist
            </SectionLink>
            <SectionLink className="hero__more" to="how-it-works">
              How it works <ArrowDown size={18} />
            </SectionLink>
          </div>
          <p className="hero__note">{note}</p>
        </div>
        <div className="hero__poster">
          <Slideshow slides={slides} />
          <p className="sticker">
            from <b className={lowestPrice.includes('.') ? 'sticker__cents' : undefined}>{lowestPrice}</b> a
            month
          </p>
        </div>
      </div>
    </section>
  );
}
