import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { OLD_PACKAGES, type LedgerRow } from '../../ledger/ledger-row.entity.js';
import { Ledger } from '../../ledger/ledger.service.js';
import { movedIn } from './moved-in.js';
import { monthsServedHere } from './paid-months.js';

const sourceOf = (payment: LedgerRow): string => `${OLD_PACKAGES}${payment.source}:`;

/**
 * A renewal that the club has credited may pay for 15ths that the old system serves. The money is received all the
 * same, so the payment stays whole, and a second row uses those months up. The caller has locked these people.
 */
@Injectable()
export class OldPackages {
  constructor(private readonly ledger: Ledger) {}

  /** For a renewal that was paid after the move's read. Repeating it changes nothing. */
  async useFor(
    transaction: EntityManager,
    membershipId: string,
    invoiceId: string,
    periodStart: Date,
    firstMonth: string,
  ): Promise<void> {
    const rows = await this.ledger.rows(transaction, membershipId);
    const payment = standingPayments(rows).find(({ source }) => source === `invoice:${invoiceId}`);
    if (payment)
      await this.leave(transaction, payment, monthsServedHere(periodStart, payment.months, firstMonth));
  }

  /**
   * For a club that was connected before the move, and has credited renewals that the imported months include.
   * Gives the opening balances that are still needed. After an undo, it gives those renewals back whole.
   */
  async netOf<Opening extends { membershipId: string; months: number; cents: number | null }>(
    transaction: EntityManager,
    openings: Opening[],
  ): Promise<Opening[]> {
    const paid = await transaction.query<{ id: string }[]>(
      `SELECT DISTINCT membership_id AS id FROM ledger WHERE kind = 'payment' AND membership_id = ANY($1)`,
      [openings.map(({ membershipId }) => membershipId)],
    );
    const hasPaid = new Set(paid.map(({ id }) => id));
    const net: Opening[] = [];
    for (const opening of openings) {
      const { membershipId, months: all, cents } = opening;
      const months = hasPaid.has(membershipId) ? await this.uncredited(transaction, membershipId, all) : all;
      net.push(
        months === all ? opening : { ...opening, months, cents: cents && Math.round((cents * months) / all) },
      );
    }
    return net;
  }

  private async uncredited(
    transaction: EntityManager,
    membershipId: string,
    months: number,
  ): Promise<number> {
    const move = await movedIn(transaction, membershipId);
    for (const payment of standingPayments(await this.ledger.rows(transaction, membershipId)).reverse()) {
      let left = payment.months;
      if (move?.covers({ id: payment.source.replace('invoice:', ''), paidAt: payment.at })) {
        left = Math.min(left, months);
        months -= left;
      } else if (move) {
        // The next sync puts the period's own start in the place of the day of payment.
        left = monthsServedHere(payment.at, left, move.firstMonth);
      }
      await this.leave(transaction, payment, left);
    }
    return months;
  }

  /** Uses or gives back as many of a payment's months as leaves `left` of them to this club. */
  private async leave(transaction: EntityManager, payment: LedgerRow, left: number): Promise<void> {
    const { membershipId, isTest, at } = payment;
    const rows = await this.ledger.rows(transaction, membershipId);
    const earlier = rows.filter(({ source }) => source.startsWith(sourceOf(payment)));
    const months = Math.max(left - payment.months - sumOf(earlier), -sumOf(rows));
    if (months === 0) return;
    const source = sourceOf(payment) + String(earlier.length);
    await this.ledger.add(transaction, { membershipId, source, kind: 'operator', months, isTest, at });
  }
}

const sumOf = (rows: LedgerRow[]): number => rows.reduce((sum, { months }) => sum + months, 0);

/** Those that have not been taken back, oldest first. */
const standingPayments = (rows: LedgerRow[]): LedgerRow[] =>
  rows.filter(({ kind, source }) => kind === 'payment' && !rows.some(({ reverses }) => reverses === source));
