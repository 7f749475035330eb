/** Each way that a card's balance changes, in words for its holder. The keys are stored. */
export const redemptionWords = {
  taken: 'Spent',
  /** By an operator: it was ticked off a sheet, or lost in a restore. */
  recorded: 'Spent earlier',
  undone: 'Put back',
  /** Lowers a replacement to what was left on the old card. */
  carried: 'Spent from the card it replaces',
} as const;

export type RedemptionKind = keyof typeof redemptionWords;

/** Where a card's QR code leads. The id opens nothing but a counter of the card's own partner. */
export const scanPath = (cardId: string): string => `/counter/card?id=${cardId}`;

/** Why nothing can be taken from a card. */
export type CardFault = 'unsent' | 'withdrawn' | 'replaced' | 'spent' | 'expired';

/** How long a counter can undo what it took. An operator always can. */
export const UNDO_MINUTES = 10;

/** A phone that types this many wrong codes within these minutes can only scan for as long again. */
export const WRONG_CODES = { count: 15, minutes: 15 };
