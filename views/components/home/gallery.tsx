import { useState, type ReactElement } from 'react';
import { galleryCategories, GALLERY_TILES, type GalleryItem } from '../../../src/club/gallery.js';
import type { Pictured } from '../../../src/club/picture.js';
import { CategoryFilter, type CategoryChoice } from '../category-filter.js';
import { Picture } from '../picture.js';
import { SectionHeading } from './section-heading.js';
import { useHomeWords } from './use-home-words.js';

export interface GalleryProps {
  items: Pictured<GalleryItem>[];
  /** How many partners are published. With none, the items are kinds of places. */
  partnerCount: number;
}

/** A longer name, or a longer word in one, is set smaller. */
const isLong = (title: string): boolean => title.length > 26 || /\S{13}/.test(title);

export function Gallery({ items, partnerCount }: GalleryProps): ReactElement {
  const [chosen, setChosen] = useState<CategoryChoice>('all');
  const shown = items
    .filter(({ category }) => chosen === 'all' || category === chosen)
    .slice(0, GALLERY_TILES);
  const { heading, lead, leadWithPartners, noneOfKind } = useHomeWords().gallery;
  return (
    <section id="restaurant-gallery" className="gallery section wrap">
      <SectionHeading eyebrow="The places" heading={heading} lead={partnerCount ? leadWithPartners : lead} />
      <CategoryFilter chosen={chosen} onChoose={setChosen} />
      <p className="visually-hidden" role="status">
        {`Showing ${shown.length} of ${partnerCount || items.length}`}
      </p>
      {shown.length === 0 && <p className="gallery__none lead">{noneOfKind}</p>}
      <ul className="tiles plain-list" hidden={shown.length === 0}>
        {shown.map((item) => (
          <li key={items.indexOf(item)} className={`tiles--${item.ink}`}>
            <div className="tiles__words">
              <h3 className={isLong(item.title) ? 'tiles__long' : undefined}>{item.title}</h3>
              <p className="eyebrow">{galleryCategories[item.category]}</p>
              <p>{item.text}</p>
            </div>
            <Picture
              picture={item.picture}
              alt={item.alt}
              sizes={shown.length > 2 ? '(min-width: 46rem) 30vw, 60vw' : '60vw'}
              priority="low"
            />
          </li>
        ))}
      </ul>
      {partnerCount > 0 && (
        <a className="gallery__all button button--quiet" href="/partners">
          {partnerCount > 1 ? `See all ${partnerCount} partners` : 'Meet our first partner'}
        </a>
      )}
    </section>
  );
}
