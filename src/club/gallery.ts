/** The filter buttons that follow "All", by category. */
export const galleryCategories = {
  featured: 'Featured',
  carts: 'Food Carts',
  favorites: 'Favorites',
} as const;

export type GalleryCategory = keyof typeof galleryCategories;

/** The most that the gallery shows at once. */
export const GALLERY_TILES = 8;

export interface GalleryItem {
  title: string;
  text: string;
  category: GalleryCategory;
  /** The name of a file in `client/art`, without its ending. */
  picture: string;
  /** What the picture shows, for people who can't see it. */
  alt: string;
  /** The color behind the words. */
  ink: 'rose' | 'river' | 'marigold' | 'berry';
}

/** Kinds of places, shown until a partner is published. */
export const gallery: readonly GalleryItem[] = [
  {
    title: 'Neighborhood bistros',
    text: 'Steak frites, a short wine list and a cook who knows the farmer.',
    category: 'featured',
    picture: 'bistro-plate',
    alt: 'Sliced steak with fries and greens on a red tablecloth',
    ink: 'rose',
  },
  {
    title: 'Noodle counters',
    text: 'Broth that’s been going since dawn. The cure for nine months of rain.',
    category: 'featured',
    picture: 'noodle-bowl',
    alt: 'A bowl of ramen with pork, egg and greens',
    ink: 'river',
  },
  {
    title: 'Cart pods',
    text: 'Tacos off the griddle, extra lime, and a picnic table under the lights.',
    category: 'carts',
    picture: 'cart-tacos',
    alt: 'Three tacos in a basket with lime and salsa',
    ink: 'marigold',
  },
  {
    title: 'Bakeries and pie shops',
    text: 'Marionberries under a butter crust. Go early, before it sells out.',
    category: 'favorites',
    picture: 'berry-pie',
    alt: 'A lattice berry pie with one slice served',
    ink: 'berry',
  },
];
