import { quoted } from './quotes.js';

export interface Slide {
  /** The name of a file in `client/art`, without its ending. The owner's edits are stored under it. */
  picture: string;
  caption: string;
  /** What the picture shows, for people who can't see it. */
  alt: string;
}

export const slides: readonly Slide[] = [
  {
    picture: 'old-town',
    caption: 'Portland Old Town',
    alt: 'Two people raise their glasses at a street table, between brick arches and a water tower at dusk',
  },
  {
    picture: 'food-carts',
    caption: "Portland's Finest Food Carts",
    alt: 'Three food carts under string lights, with a picnic table, a dog and a bicycle',
  },
  {
    picture: 'restaurant-scene',
    caption: 'Portland Restaurant Scene',
    alt: 'A warm, full dining room, seen through its window from a rainy street',
  },
  {
    picture: 'cafe-culture',
    caption: 'Portland Café Culture',
    alt: 'Pour-over coffee and a croissant on a window table, with roses outside',
  },
  {
    picture: 'cart-and-table',
    caption: quoted.name,
    alt: 'Three gift cards fanned out before the St. Johns Bridge and Mount Hood',
  },
];
