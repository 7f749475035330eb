import { counted } from './counted.js';
import { money } from './money.js';

/** When the club pays for a batch's cards, with its words at the desk. */
export const payableWhen = {
  bought: 'Paid already',
  sent: 'Owed when it is sent',
  redeemed: 'Owed as it is spent',
} as const;

export type Payable = keyof typeof payableWhen;

/** What the club pays for each card of a batch, and when. */
export interface CostTerms {
  costCents: number;
  payable: Payable;
}

/** "$6 each, owed when it is sent". */
export const termsInWords = ({ costCents, payable }: CostTerms): string =>
  costCents === 0 ? 'Free' : `${money(costCents)} each, ${payableWhen[payable].toLowerCase()}`;

/** A sum that is whole only while `unknown` is 0. */
export interface CostSum {
  /** The part that is known. */
  cents: number;
  /** How many batches with no cost yet bear on it. */
  unknown: number;
}

/** "$12", or "−$12". */
export const signedMoney = (cents: number): string => `${cents < 0 ? '−' : ''}${money(Math.abs(cents))}`;

export const sumInWords = ({ cents, unknown }: CostSum): string =>
  unknown > 0 ? 'Unknown' : signedMoney(cents);

export type CostLineKind =
  | 'added'
  | 'sent'
  | 'expired'
  | 'set-aside'
  | 'withdrawn'
  | 'closed'
  | 'reopened'
  | 'spent'
  | 'correction'
  | 'payout'
  | 'reversal';

export interface CostEvent {
  kind: CostLineKind;
  cards: number;
  /** What those cards are worth to a member, or how much was spent. */
  valueCents: number;
}

export function costLineInWords({ kind, cards, valueCents }: CostEvent): string {
  const some = counted(cards, 'card');
  return {
    added: `${some} added`,
    sent: `${some} sent`,
    expired: `${some} expired, or too near it to send`,
    'set-aside': `${some} set aside`,
    withdrawn: `${some} withdrawn`,
    closed: `${some} left unsent when the partner closed`,
    reopened: `${some} back in stock when the partner reopened`,
    spent: valueCents < 0 ? `${money(-valueCents)} of spending undone` : `${money(valueCents)} spent`,
    correction: 'A batch’s cost corrected',
    payout: 'Payout',
    reversal: 'Payout reversed',
  }[kind];
}

export interface StatementLine extends CostEvent {
  /** YYYY-MM-DD */
  day: string;
  batchId: string | null;
  payoutId: string | null;
  /** An operator's words, which are not for the partner. */
  note: string;
  /** What it adds to the balance. Null while its batch's cost is unknown. */
  owedCents: number | null;
}

/** A month of the club's dealings with one partner. */
export interface StatementMonth {
  /** YYYY-MM */
  month: string;
  /** At face value. */
  sent: { cards: number; cents: number };
  spentCents: number;
  payable: CostSum;
  paidCents: number;
  /** What the club owes at the month's end. Below zero, it has paid ahead. */
  balance: CostSum;
  /** Oldest first. */
  lines: StatementLine[];
}
