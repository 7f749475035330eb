import type { PartnerDetails } from '../../partners/partners.service.js';
import type { CodeFacts, RevealedCode } from '../../partners/stock/stock.service.js';
import { isCounterCard } from '../redemptions/balances.js';
import type { SentCard } from './cards.service.js';

/** `unused`: it can be spent, whole or in part. `used` is its holder's word, and `spent` a counter's. */
export type CardState = 'unused' | 'used' | 'spent' | 'given' | 'replaced' | 'expired' | 'closed';

export interface DescribedCard<Code extends CodeFacts = CodeFacts> {
  card: SentCard;
  code: Code;
  partner: PartnerDetails;
  state: CardState;
  /** The balance of a card that a counter takes. Of any other, no more than its holder's note. */
  leftCents: number;
}

export type RevealedCard = DescribedCard<RevealedCode>;

/** How a card stands today. Every page and mail that shows one to its holder takes it from here. */
export function describeCard<Code extends CodeFacts>(
  card: SentCard,
  code: Code,
  partner: PartnerDetails,
  today: string,
): DescribedCard<Code> {
  // An operator can record spending before the partner has a counter.
  const balanceCents = code.valueCents - card.spentCents;
  const noted = card.usedAt ? 0 : (card.notedCents ?? balanceCents);
  const leftCents = isCounterCard(code, partner) ? balanceCents : Math.min(noted, balanceCents);

  function state(): CardState {
    if (card.replacedAt) return 'replaced';
    if (leftCents === 0) return balanceCents === 0 ? 'spent' : 'used';
    if (code.expiresOn && code.expiresOn < today) return 'expired';
    if (partner.state === 'closed') return 'closed';
    return card.givenAt ? 'given' : 'unused';
  }
  return { card, code, partner, state: state(), leftCents };
}

const stamps: Record<CardState, string | undefined> = {
  unused: undefined,
  used: 'Used',
  spent: 'Spent',
  given: 'Given away',
  replaced: 'Replaced',
  expired: 'Expired',
  closed: 'Closed',
};

/** The word across a card that its holder can no longer spend, on a page or in a mail. */
export const stateStamp = ({ state }: DescribedCard): string | undefined => stamps[state];
