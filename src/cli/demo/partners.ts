import type { PartnerText } from '../../club/partners.js';

const PLACES: [name: string, category: PartnerText['category'], blurb: string, howToUse?: string][] = [
  ['Supper Club', 'featured', 'Twelve tables, one wood oven, and whatever the farm sent this morning.'],
  [
    'Taco Truck',
    'carts',
    'Tortillas pressed to order, under the string lights.',
    'Show the code at the window.',
  ],
  ['Roastery', 'favorites', 'Pour-overs, cardamom buns and a seat by the rainy window.'],
  ['Oyster Bar', 'featured', 'Oysters from the coast, and chowder when the weather turns.'],
  [
    'Ramen Cart',
    'carts',
    'A broth that simmers overnight, and noodles pulled at noon.',
    'Show the code when you order.',
  ],
  ['Berry Pies', 'favorites', 'Marionberry by the slice, with a lattice worth the detour.'],
];

export const demoPartners: PartnerText[] = PLACES.map(([name, category, blurb, howToUse = ''], index) => ({
  name: `Demo ${name}`,
  category,
  blurb,
  howToUse,
  address: `${150 * (index + 1)} NE Example Ave, Portland, OR 97211`,
  website: 'https://example.com',
}));
