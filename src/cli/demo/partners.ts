import type { PartnerText } from '../../club/partners.js';
import type { OfferedTerms } from '../../partners/costs/batch-costs.service.js';

/** In the order in which each category's drawings are handed out. */
const PLACES: [name: string, category: PartnerText['category'], blurb: string, howToUse?: string][] = [
  ['Supper Club', 'featured', 'Twelve tables, one wood oven, and whatever the farm sent this morning.'],
  [
    'Ramen Cart',
    'carts',
    'A broth that simmers overnight, and noodles pulled at noon.',
    'Show the code at the window.',
  ],
  ['Roastery', 'favorites', 'Pour-overs, cardamom buns and a seat by the rainy window.'],
  ['Steak Frites', 'featured', 'One dish, done right, and a short list of Willamette reds.'],
  [
    'Taco Truck',
    'carts',
    'Tortillas pressed to order, under the string lights.',
    'Show the code when you order.',
  ],
  ['Berry Pies', 'favorites', 'Marionberry by the slice, with a lattice worth the detour.'],
];

/** The ramen cart takes its cards at a counter, and is paid for what is spent there. */
export const COUNTER_PLACE = 1;

export const demoCosts = (place: number): OfferedTerms =>
  place === COUNTER_PLACE
    ? { costCents: 500, payable: 'redeemed' }
    : { costCents: 350 + 50 * (place % 3), payable: place % 2 ? 'bought' : 'sent' };

const NEIGHBORHOODS = ['Alberta', 'Hawthorne', 'St. Johns', 'Sellwood', 'Montavilla', 'Kenton'];

export const demoPartners: (PartnerText & { neighborhood?: string })[] = PLACES.map(
  ([name, category, blurb, howToUse = ''], index) => ({
    name: `Demo ${name}`,
    category,
    blurb,
    howToUse,
    address: `${150 * (index + 1)} NE Example Ave, Portland, OR 97211`,
    neighborhood: NEIGHBORHOODS[index],
    website: 'https://example.com',
  }),
);
