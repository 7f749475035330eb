/** The figures of the books, in the accountant's order: each one's heading, and what it means to an owner. */
export const figures = {
  opening: ['Opening', 'What the months of members who were moved in are worth'],
  received: ['Received', 'Payments by card and by hand, gifts included'],
  refunded: ['Refunded', 'Refunds and lost disputes'],
  fees: ['Fees', 'What Stripe kept'],
  earned: ['Earned', 'Members’ money whose packages have been sent'],
  cardCost: ['Card cost', 'What the cards that were sent or lost cost you'],
  margin: ['Margin', 'Earned, less card cost and fees'],
  prepaid: ['Prepaid', 'Members’ money for packages that you still owe them'],
  stock: ['Stock', 'What you paid for cards that can still be sent'],
  owed: ['Owed to partners', 'What has become payable, less payouts'],
} as const;
export type Figure = keyof typeof figures;
export const figureKeys = Object.keys(figures) as Figure[];

export const figureName = (figure: Figure): string => figures[figure][0];

/** These are how things stand at a month's end. The others are the month's own. */
export const isBalance = (figure: Figure): boolean => ['prepaid', 'stock', 'owed'].includes(figure);

/** `cents` is the part that is known, and `unknown` counts the amounts that it still lacks. */
export interface Sum {
  cents: number;
  unknown: number;
}

export type BookMonth = { month: string } & Record<Figure, Sum>;

export type MonthSoFar = Pick<BookMonth, 'month' | 'received' | 'earned'>;

const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

/** "$12.00" or "−$12.50": always with cents, so that a column lines up. Null is an amount that is not known yet. */
export const amountInWords = (cents: number | null): string =>
  cents === null ? 'Unknown' : `${cents < 0 ? '−' : ''}${dollars.format(Math.abs(cents) / 100)}`;

export const pathOfBooks = (month: string): string => `/admin/books?month=${month}`;
export const pathOfLines = (month: string, figure: Figure): string =>
  `/admin/books/lines?month=${month}&figure=${figure}`;
