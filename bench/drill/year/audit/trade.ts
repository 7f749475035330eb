// The evidence about cards and money. Amounts are cents. A card is named by its partner, a dash and its code.

export const centsOf = (dollars: string): number => Math.round(Number(dollars) * 100);

export const dollarsOf = (cents: number): string => (cents / 100).toFixed(2);

/** As "$12" or "$7.50". */
export const money = (cents: number): string => `$${dollarsOf(cents).replace('.00', '')}`;

export type Payable = 'bought' | 'sent' | 'redeemed';

/** A good card on a partner's list. */
export interface ListedCard {
  code: string;
  pin: string;
  cents: number;
}

/** Cards that the operator put into stock at one time. */
export interface Batch {
  partner: string;
  date: Date;
  count: number;
  /** Empty when the club made the codes. Such a batch is known by its last day, which no other has. */
  listed: ListedCard[];
  /** As YYYY-MM-DD. */
  lastDay?: string;
  payable: Payable;
  /** The cost of one card, each time that the operator typed it. The first may have come late. */
  costs: { date: Date; cents: number }[];
  withdrawn?: Date;
}

/** What each code that the club makes is worth. */
export const CLUB_CARD_CENTS = 1200;

export interface Order {
  cents: number;
  /** The words on the phone. */
  told: string;
  /** The page of what it took, if it took anything. */
  path?: string;
}

export type CardDeed =
  | { kind: 'shown'; told: string }
  /** One order, or two that came from two phones at once. */
  | { kind: 'ordered'; orders: Order[] }
  | { kind: 'undone'; cents: number }
  | { kind: 'replaced' };

export type CardEvent = CardDeed & { card: string; date: Date };

/** A row of one of the accountant's files, by its headings. */
export type Row = Record<string, string>;

/** What the operator typed, and what the counters were told, as the year went by. */
export interface Dealings {
  batches: Batch[];
  /** Each list's preview: how many cards it called new, and how many were. */
  previews: { list: string; shown: number; fresh: number }[];
  /** When each closed partner closed, and its cards were replaced. */
  closures: Map<string, Date>;
  /** Oldest first. */
  cardEvents: CardEvent[];
  /** A reversal is below zero, and has no id. */
  payouts: { id?: string; partner: string; date: Date; cents: number }[];
  /** `books.csv`, as it was on the first visit of each month. */
  closings: { date: Date; rows: Row[] }[];
}

/** The dealings, and what the club showed at the end. */
export interface Trade extends Dealings {
  booksFile: Row[];
  linesFile: Row[];
  /** Each month's page, in the form of a row of the file. */
  booksPages: Row[];
  partnerPages: Map<string, { inStock: number; owedCents: number }>;
  /** For each person whose link still worked, what is left on each card that their wallet offers. */
  wallets: Map<string, Map<string, number>>;
  /** What is left on a card by its own page, and by the last line of its history there. */
  cardPages: Map<string, { leftCents: number; historyCents: number }>;
  /** The wallets and cards whose mailed link should have opened them, and did not. */
  deadLinks: string[];
}
