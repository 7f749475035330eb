import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { People } from '../../people/people.service.js';
import type { Returned } from '../cashbook/cashbook.service.js';
import { History } from '../history/history.service.js';
import type { LedgerRow } from '../ledger/ledger-row.entity.js';
import { MemberMails } from '../member-mails.service.js';
import { Membership } from '../membership.entity.js';

interface Refund {
  cents: number;
  /** How many months it took back. */
  months: number;
  how: 'part' | 'whole' | 'dispute';
}

/** Tells a member, whom the caller has locked, that money has gone back to them. */
@Injectable()
export class RefundNews {
  constructor(
    private readonly history: History,
    private readonly people: People,
    private readonly mails: MemberMails,
  ) {}

  /** Stripe gives the total that has gone back, so only its difference from the history is news. */
  async tellOfPart(
    transaction: EntityManager,
    payment: LedgerRow,
    { cents: returnedCents, at }: Returned,
  ): Promise<void> {
    const cents = returnedCents - (await this.history.refundedInParts(transaction, payment));
    if (cents === 0) return;
    const { membershipId, source: about } = payment;
    const kind = cents > 0 ? 'part-refund' : 'refund-failed';
    await this.history.record(transaction, { membershipId, kind, about, cents });
    if (cents > 0) await this.mail(transaction, payment, { cents, months: 0, how: 'part' }, at);
  }

  /** Call it once, as the payment's months are taken back. */
  async tellOfWhole(
    transaction: EntityManager,
    payment: LedgerRow,
    outcome: Omit<Refund, 'cents'>,
    at?: Date,
  ): Promise<void> {
    const cents = (payment.cents ?? 0) - (await this.history.refundedInParts(transaction, payment));
    await this.mail(transaction, payment, { ...outcome, cents }, at);
  }

  private async mail(
    transaction: EntityManager,
    { membershipId }: LedgerRow,
    refund: Refund,
    at?: Date,
  ): Promise<void> {
    const { personId, since } = await transaction.findOneByOrFail(Membership, { id: membershipId });
    const person = personId && since && (await this.people.find(personId, transaction));
    if (person) await this.mails.send(transaction, person, 'membership-refund', refund, at);
  }
}
