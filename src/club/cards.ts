import type { GalleryCategory } from './gallery.js';

/** The color of a partner's cards, and the picture in `client/art` that stands in for a photo. */
export const cardLooks = {
  featured: { ink: 'rose', picture: 'restaurant-scene' },
  carts: { ink: 'fir', picture: 'food-carts' },
  favorites: { ink: 'berry', picture: 'cafe-culture' },
} as const satisfies Record<GalleryCategory, { ink: string; picture: string }>;

/** What is printed on a gift card, wherever it is shown. */
export interface CardFace {
  name: string;
  category: GalleryCategory;
  valueCents: number;
  code: string;
  pin: string | null;
  /** As "March 31, 2027". */
  expiresOn: string | null;
}

/** What goes with a card: where to spend it, and how. */
export interface CardDetails {
  blurb: string;
  address: string;
  website: string;
  howToUse: string;
  /** The partner's own page for this card, where it has one. */
  link: string | null;
}

/** A card for the home page and for previews. */
export const sampleCard: CardFace & CardDetails = {
  name: 'Your Next Favorite Cart',
  category: 'carts',
  valueCents: 1200,
  code: 'SAMPLE-ONLY',
  pin: null,
  expiresOn: null,
  blurb: 'Hand-pulled noodles under the string lights.',
  address: '100 SE Example St, Portland, OR 97214',
  website: '',
  howToUse: 'Show the code at the window.',
  link: null,
};

/**
 * A code in the pieces that a cashier reads it in: up to each of its own separators, or else in fours.
 * Joined, they are the code exactly.
 */
export function codeInGroups(code: string): string[] {
  if (/[\s-]/.test(code)) return code.split(/(?<=[\s-])/);
  return code.length > 10 ? (code.match(/.{1,4}/gu) ?? []) : [code];
}

/** Past this many characters a code is set smaller, so that it stays within three lines on a phone. */
export const LONG_CODE = 24;

export const mapUrl = (address: string): string =>
  `https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(address)}`;
