import type { GalleryCategory } from './gallery.js';
import type { Picture } from './picture.js';

/** A paused or closed partner is off the site, and none of its codes is sent. */
export type PartnerState = 'active' | 'paused' | 'closed';

/** What an operator writes about a partner. */
export interface PartnerText {
  name: string;
  category: GalleryCategory;
  blurb: string;
  address: string;
  website: string;
  howToUse: string;
}

/** A partner as visitors see it. The picture is its photo, or a drawing. */
export interface PublicPartner extends Pick<
  PartnerText,
  'name' | 'category' | 'blurb' | 'address' | 'website'
> {
  id: string;
  picture: Picture;
}

/** Partners with no photo take their category's drawings in turn: names of files in `client/art`. */
export const categoryDrawings: Record<GalleryCategory, readonly string[]> = {
  featured: ['restaurant-scene', 'bistro-plate', 'old-town', 'noodle-bowl'],
  carts: ['food-carts', 'cart-tacos'],
  favorites: ['cafe-culture', 'berry-pie'],
};

/** What a partner's till reads from a card's QR code, with its words at the desk. */
export const tillScans = {
  code: 'The code itself',
  square: 'Square gift cards',
  nothing: 'Nothing: show no QR code',
} as const;

export type TillScans = keyof typeof tillScans;

export const DEFAULT_HOW_TO_USE = 'Show this card when you pay.';

export const partnerLimits = {
  photoMegabytes: 20,
  codesMegabytes: 10,
  /** In one paste or file. */
  codes: 50_000,
  /** Made by the club at a time. */
  clubCodes: 2000,
  cardValueCents: 100_000,
  /** In characters. */
  cardLink: 2000,
  neighborhood: 40,
} as const;

/** The words of `/partners`. */
export const partnersPage = {
  title: 'Our Partners',
  description: 'The independent Portland restaurants, food carts and makers whose gift cards the club sends.',
  heading: 'The kitchens behind the cards',
  lead: 'Every one is independent, and every one is worth crossing a bridge for. A few of them are in each month’s package.',
  leadWithNone:
    'We’re lining up the first of them now: independent places, each worth crossing a bridge for.',
  invitation: { heading: 'Your kitchen here?', text: 'Tell us what you cook. Applying is free.' },
} as const;
