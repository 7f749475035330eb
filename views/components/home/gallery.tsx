import { useState, type ReactElement } from 'react';
import { galleryCategories, type GalleryItem } from '../../../src/club/gallery.js';
import { home } from '../../../src/club/home.js';
import type { Pictured } from '../../../src/club/picture.js';
import { Picture } from '../picture.js';
import { SectionHeading } from './section-heading.js';

const filters = Object.entries({ all: 'All', ...galleryCategories });

export function Gallery({ items }: { items: Pictured<GalleryItem>[] }): ReactElement {
  const [filter, setFilter] = useState('all');
  const shown = items.filter(({ category }) => filter === 'all' || category === filter);
  return (
    <section id="restaurant-gallery" className="gallery section wrap">
      <SectionHeading eyebrow="The places" {...home.gallery} />
      <div className="gallery__filters needs-script" role="group" aria-label="Kinds of places">
        {filters.map(([category, label]) => (
          <button
            key={category}
            type="button"
            aria-pressed={category === filter}
            onClick={() => setFilter(category)}
          >
            {label}
          </button>
        ))}
      </div>
      <p className="visually-hidden" role="status">{`Showing ${shown.length} of ${items.length}`}</p>
      <ul className="quilt plain-list">
        {shown.map(({ title, text, category, picture, alt, ink }) => (
          <li key={title} className={`quilt--${ink}`}>
            <div className="quilt__words">
              <h3>{title}</h3>
              <p className="eyebrow">{galleryCategories[category]}</p>
              <p>{text}</p>
            </div>
            <Picture picture={picture} alt={alt} sizes="50vw" priority="low" />
          </li>
        ))}
      </ul>
    </section>
  );
}
