/** The figures that lines of the cashbook add up to. `moved` is between two payments, and adds up to nothing. */
export type CashFigure = 'opening' | 'received' | 'refunded' | 'fees' | 'earned' | 'moved';

/** What a line of the cashbook can be: the figure that it adds to, and what an owner reads. The keys are stored. */
export const lineKinds = {
  opening: ['opening', 'Months brought in'],
  'opening-undone': ['opening', 'Months brought in, corrected or undone'],
  payment: ['received', 'Payment'],
  refund: ['refunded', 'Refund'],
  dispute: ['refunded', 'Lost dispute'],
  'refund-failed': ['refunded', 'Refund that failed, or dispute won after all'],
  fee: ['fees', 'Stripe’s fee for a payment'],
  'dispute-fee': ['fees', 'Stripe’s fee for a dispute'],
  package: ['earned', 'Package sent'],
  'taken-back': ['earned', 'Months taken back and not refunded'],
  erasure: ['earned', 'Months lost to an erasure'],
  kept: ['earned', 'Money kept, with no package owed'],
  unearned: ['earned', 'Refund of money that had been earned'],
  moved: ['moved', 'Prepaid months that a refund came out of'],
} as const satisfies Record<string, [CashFigure, string]>;
export type LineKind = keyof typeof lineKinds;

/** How money came. An opening balance was paid to the club before its books began. */
export type PaymentMethod = 'card' | 'hand' | 'opening';
