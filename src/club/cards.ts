import type { GalleryCategory } from './gallery.js';
import { money } from './money.js';
import type { TillScans } from './partners.js';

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
  /** Only while part of it is spent. */
  leftCents?: number;
  code: string;
  pin: string | null;
  /** For a card with no code: the partner's page that shows it. */
  opens?: string;
  /** The club lost the key to its code, which is then empty. */
  isCodeLost?: boolean;
  /** As "March 31, 2027". */
  expiresOn: string | null;
}

/** What a card can still buy, which is the figure that it shows. */
export const centsLeftOn = ({ valueCents, leftCents = valueCents }: CardFace): number => leftCents;

/** "$7.50 left of $12" while part of a card is spent, and otherwise "$12". */
export const leftOfValue = (leftCents: number, valueCents: number): string =>
  (leftCents > 0 && leftCents < valueCents ? `${money(leftCents)} left of ` : '') + money(valueCents);

/** The line above the partner's name. */
export const cardHeading = ({ valueCents, leftCents }: CardFace): string =>
  leftCents ? leftOfValue(leftCents, valueCents) : 'Gift card';

/** A longer link makes a QR code too fine to scan from paper. */
const LONGEST_QR_LINK = 500;

/** What a card's QR code holds, if it has one. Square's own hold `sqgc://` and the number. */
export function qrTextOf(
  { code, opens = '' }: CardFace,
  scans: TillScans,
  counterLink?: string,
): string | undefined {
  if (counterLink) return counterLink;
  if (!code) return opens && opens.length <= LONGEST_QR_LINK ? opens : undefined;
  if (scans === 'nothing') return undefined;
  return scans === 'square' ? `sqgc://${code.replace(/[\s\p{Dash}]/gu, '')}` : code;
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

/** A receipt for the most cards that can leave at once is well within this. */
export const RECEIPT_MEGABYTES = 20;
