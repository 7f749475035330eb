import { openingOf } from '../club/blurbs.js';
import { GALLERY_TILES, type GalleryItem } from '../club/gallery.js';
import type { PublicPartner } from '../club/partners.js';
import type { Pictured } from '../club/picture.js';

const INKS = ['rose', 'river', 'marigold', 'berry'] as const;
const LEAST_PER_CATEGORY = 4;
const LONGEST_TEXT = 100;

/** The newest partners, and enough of each category for its filter. The home page stays small however many there are. */
export function partnerGallery(newestFirst: readonly PublicPartner[]): Pictured<GalleryItem>[] {
  const seen = { featured: 0, carts: 0, favorites: 0 };
  return newestFirst
    .filter(({ category }, index) => ++seen[category] <= LEAST_PER_CATEGORY || index < GALLERY_TILES)
    .map(({ name, blurb, category, picture }, index) => ({
      title: name,
      text: openingOf(blurb, LONGEST_TEXT),
      category,
      picture,
      alt: '',
      ink: INKS[index % INKS.length] ?? 'rose',
    }));
}
