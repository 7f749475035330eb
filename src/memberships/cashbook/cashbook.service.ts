import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { portlandDay } from '../../club/calendar.js';
import { Clock } from '../../config/clock.js';
import { Hold } from '../../database/restores/hold.service.js';
import { LedgerRow } from '../ledger/ledger-row.entity.js';
import { unusedMonthsOf, type UnusedMonths } from '../ledger/unused-months.js';
import { Membership } from '../membership.entity.js';
import { StripeFees } from '../stripe/stripe-fees.service.js';
import { Payment } from './payment.entity.js';
import { post, UNEARNED, type NewLine } from './post.js';

export interface Receipt
  extends
    Pick<Payment, 'source' | 'method' | 'cents'>,
    Partial<Pick<Payment, 'membershipId' | 'months' | 'stripeId' | 'isGift' | 'isTest'>> {
  at?: Date;
}

/** One refund, or one lost dispute. */
export interface ReturnedPart {
  cents: number;
  at: Date;
  isDispute: boolean;
}

/** All that has gone back of a payment so far. */
export interface Returned {
  /** By refunds and lost disputes together. */
  cents: number;
  isDispute?: boolean;
  disputeFeeCents?: number;
  /** When the last of it went back. */
  at?: Date;
  /** When the dispute began, which is when Stripe takes its fee. */
  disputedAt?: Date;
  /** Oldest first. Each is booked by itself, since they may belong to different months. */
  parts?: ReturnedPart[];
}

type When = Required<Pick<NewLine, 'at' | 'month'>>;

/** What the lines of one payment add up to. */
interface Sums {
  unearned: number;
  returned: number;
  disputeFees: number;
  /** Refunds of money that had been earned. */
  refundedEarnings: number;
}

/** The record of money, beside the ledger's of months. Whoever writes about a member's holds that person's lock. */
@Injectable()
export class Cashbook {
  constructor(
    private readonly fees: StripeFees,
    private readonly hold: Hold,
    private readonly clock: Clock,
  ) {}

  /** Books money, once for each source. It is prepaid until months earn it, it goes back, or it is kept. */
  async receive(transaction: EntityManager, { at, ...receipt }: Receipt): Promise<void> {
    if (receipt.cents === 0) return;
    const paymentId = await this.add(transaction, receipt);
    if (!paymentId) return;
    const line = { paymentId, ...(await this.when(transaction, at)) };
    const kind = receipt.method === 'opening' ? 'opening' : 'payment';
    const lines: NewLine[] = [{ ...line, kind, cents: receipt.cents, months: receipt.months ?? 0 }];
    if (receipt.method === 'card') {
      lines.push({ ...line, kind: 'fee', cents: null });
      await this.fees.ask(transaction, paymentId);
    }
    await post(transaction, lines);
  }

  /** Has the months of this row earn a payment. For someone who was erased, no package ever will. */
  async assign(
    transaction: EntityManager,
    source: string,
    { membershipId, months, source: paysFor }: Pick<LedgerRow, 'membershipId' | 'months' | 'source'>,
  ): Promise<void> {
    const { affected } = await transaction.update(Payment, { source }, { membershipId, months, paysFor });
    if (affected && (await transaction.findOneByOrFail(Membership, { id: membershipId })).erasedAt)
      await this.forfeit(transaction, membershipId);
  }

  has(manager: EntityManager, source: string): Promise<boolean> {
    return manager.existsBy(Payment, { source });
  }

  /**
   * Books the difference from what was known to have gone back, and gives it. Less than before is a failed refund.
   * What the payment's own unearned money does not cover comes out of that of `others`, and then out of Earned.
   */
  async setReturned(
    transaction: EntityManager,
    source: string,
    returned: Returned,
    others: UnusedMonths[] = [],
  ): Promise<number> {
    const payment = await transaction.findOne(Payment, {
      where: { source },
      lock: { mode: 'for_no_key_update' },
    });
    if (!payment) return 0;
    const known = await this.sums(transaction, payment.id);
    const fee = (returned.disputeFeeCents ?? known.disputeFees) - known.disputeFees;
    if (fee !== 0) {
      const when = await this.when(transaction, fee > 0 ? returned.disputedAt : undefined);
      await post(transaction, [{ paymentId: payment.id, ...when, kind: 'dispute-fee', cents: fee }]);
    }
    if (returned.cents === known.returned) return 0;

    let cents = 0;
    for (const part of returned.parts?.slice(0, -1) ?? []) {
      cents += part.cents;
      if (cents > known.returned && cents < returned.cents)
        await this.bookReturned(transaction, payment, { ...part, cents }, others);
    }
    const last = { ...returned, ...returned.parts?.at(-1), cents: returned.cents };
    await this.bookReturned(transaction, payment, last, others);
    return returned.cents - known.returned;
  }

  /** When money last went back, if any has. */
  async lastReturnedAt(manager: EntityManager, source: string): Promise<Date | null> {
    const [{ at }] = await manager.query<[{ at: Date | null }]>(
      `SELECT max(at) AS at FROM cashbook_lines JOIN payments ON payments.id = payment_id
       WHERE source = $1 AND figure = 'refunded'`,
      [source],
    );
    return at;
  }

  private async bookReturned(
    transaction: EntityManager,
    payment: Payment,
    returned: Returned,
    others: UnusedMonths[],
  ): Promise<void> {
    const sums = await this.sums(transaction, payment.id);
    const cents = returned.cents - sums.returned;
    const when = await this.when(transaction, cents > 0 ? returned.at : undefined);
    const line = { paymentId: payment.id, ...when };
    const lines: NewLine[] = [];
    if (cents > 0) {
      let uncovered = Math.max(0, cents - sums.unearned);
      for (const { payment: other } of others) {
        // Real money never comes out of test mode's, which leaves the books when the club goes live.
        if (!other?.unearned || (other.isTest && !payment.isTest)) continue;
        const moved = Math.min(uncovered, other.unearned);
        other.unearned -= moved;
        uncovered -= moved;
        lines.push(
          { ...line, kind: 'moved', cents: -moved, paymentId: other.id },
          { ...line, kind: 'moved', cents: moved },
        );
      }
      lines.push(
        { ...line, kind: returned.isDispute ? 'dispute' : 'refund', cents },
        { ...line, kind: 'unearned', cents: -uncovered },
      );
    } else {
      const earnedAgain = Math.min(-cents, sums.refundedEarnings);
      lines.push(
        { ...line, kind: 'refund-failed', cents },
        { ...line, kind: 'unearned', cents: earnedAgain },
      );
      if (await isUsedUp(transaction, payment))
        lines.push({ ...line, kind: 'kept', cents: -cents - earnedAgain });
    }
    await post(transaction, lines);
  }

  /**
   * The same for money that goes back for no payment in the books. It comes out of what these months have yet to
   * earn, oldest first, and lowers their `unearned` to match.
   */
  async payBack(
    transaction: EntityManager,
    refund: Omit<Receipt, 'cents' | 'at'>,
    returned: Returned,
    unused: UnusedMonths[],
  ): Promise<void> {
    if (returned.cents > 0) await this.add(transaction, { ...refund, cents: 0, months: 0 });
    await this.setReturned(transaction, refund.source, returned, unused);
  }

  /** Earns what is left of a payment for which no package is owed. */
  async keep(transaction: EntityManager, source: string): Promise<void> {
    await this.close(transaction, 'kept', 'source = $1', source);
  }

  /** Earns all that an erased member had paid ahead. */
  async forfeit(transaction: EntityManager, membershipId: string): Promise<void> {
    const unused = await unusedMonthsOf(transaction, [membershipId]);
    await this.close(transaction, 'erasure', 'membership_id = $1', membershipId, unused);
  }

  private async close(
    transaction: EntityManager,
    kind: 'kept' | 'erasure',
    where: string,
    value: string,
    unused: UnusedMonths[] = [],
  ): Promise<void> {
    // Apart from the sums, which must see whatever was written while the rows' locks were awaited.
    const [closed] = await transaction.query<[{ id: string }[]]>(
      `UPDATE payments SET months = 0, pays_for = NULL WHERE ${where} AND months IS DISTINCT FROM 0 RETURNING id`,
      [value],
    );
    const left = await transaction.query<{ paymentId: string; cents: number | null }[]>(
      `SELECT id AS "paymentId", ${UNEARNED} AS cents FROM payments WHERE id = ANY($1) ORDER BY id`,
      [closed.map(({ id }) => id)],
    );
    const at = this.clock.now();
    const lines = left.map((line) => {
      const months = unused.find(({ payment }) => payment?.id === line.paymentId)?.months ?? 0;
      return { ...line, kind, months, at };
    });
    await post(
      transaction,
      lines.filter(({ cents, months }) => cents !== null || months > 0),
    );
  }

  /** Gives its id, or nothing when the source is in the books already. */
  private async add(transaction: EntityManager, payment: Partial<Payment>): Promise<string | undefined> {
    const result = await transaction
      .createQueryBuilder()
      .insert()
      .into(Payment)
      .values(payment)
      .orIgnore()
      .returning('id')
      .updateEntity(false)
      .execute();
    return (result.raw as { id: string }[])[0]?.id;
  }

  private async sums(transaction: EntityManager, paymentId: string): Promise<Sums> {
    const [sums] = await transaction.query<[Sums]>(
      `SELECT (SELECT coalesce(${UNEARNED}, 0) FROM payments WHERE id = $1) AS unearned,
         coalesce(sum(cents) FILTER (WHERE figure = 'refunded'), 0)::int AS returned,
         coalesce(sum(cents) FILTER (WHERE kind = 'dispute-fee'), 0)::int AS "disputeFees",
         coalesce(-sum(cents) FILTER (WHERE kind = 'unearned'), 0)::int AS "refundedEarnings"
       FROM cashbook_lines WHERE payment_id = $1`,
      [paymentId],
    );
    return sums;
  }

  /**
   * A month that is over never changes, so what the club learns late counts in this one. What is read again after a
   * restore had been in its own month before, and goes back there.
   */
  private async when(transaction: EntityManager, at = this.clock.now()): Promise<When> {
    const [own, present] = [portlandDay(at).month, this.clock.today().month];
    return { at, month: own < present && (await this.hold.isOn(transaction)) ? own : present };
  }
}

/** Whether no month is left to earn it, and none will come. Months that a refund took back may be given again. */
async function isUsedUp(
  manager: EntityManager,
  { months, membershipId, paysFor }: Payment,
): Promise<boolean> {
  if (!paysFor || !membershipId) return months === 0;
  if (await manager.existsBy(LedgerRow, { reverses: paysFor })) return false;
  return !(await unusedMonthsOf(manager, [membershipId])).some(({ source }) => source === paysFor);
}
