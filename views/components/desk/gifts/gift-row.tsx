import type { ReactElement } from 'react';
import { giftStates, type GiftState, type GiftWords } from '../../../../src/club/gifts.js';
import { money } from '../../../../src/club/money.js';
import { Pill, type Tone } from '../badge.js';
import type { PersonRef } from '../person-link.js';

export interface GiftRow extends GiftWords {
  id: string;
  state: GiftState;
  cents: number;
  returnedCents: number;
  hasFailedRefund: boolean;
  isByCard: boolean;
  isTest: boolean;
  buyer: PersonRef;
  recipient: PersonRef;
  paidOn: string;
  sendOn: string;
}

const tones: Record<GiftState, Tone> = {
  scheduled: 'watch',
  sent: 'watch',
  bounced: 'bad',
  unaddressed: 'bad',
  accepted: 'good',
  withdrawn: 'plain',
};

export const GiftBadge = ({ state, hasFailedRefund }: GiftRow): ReactElement =>
  hasFailedRefund ? (
    <Pill tone="bad">Refund failed</Pill>
  ) : (
    <Pill tone={tones[state]}>{giftStates[state]}</Pill>
  );

export function paymentInWords({ cents, returnedCents, isByCard, isTest }: GiftRow): string {
  if (cents === 0) return 'Nothing paid';
  const returned = returnedCents > 0 ? `, ${money(returnedCents)} refunded` : '';
  return `${money(cents)} by ${isByCard ? 'card' : 'hand'}${isTest ? ' (test mode)' : ''}${returned}`;
}
