import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, type EntityManager } from 'typeorm';
import { Conflict } from '../../club/errors.js';
import { paymentProblems } from '../../club/membership.js';
import { Clock } from '../../config/clock.js';
import { lockPerson } from '../../people/locks.js';
import { Cashbook } from '../cashbook/cashbook.service.js';
import { Memberships, type MonthsByHand } from '../memberships.service.js';
import { PaymentReview } from './payment-review.entity.js';
import { UNCREDITED } from './payments.service.js';
import { StripeTasks } from './stripe-tasks.service.js';

export interface OpenReview extends Pick<
  PaymentReview,
  'id' | 'problem' | 'stripeId' | 'cents' | 'livemode'
> {
  personId: string | null;
  membershipId: string | null;
}

const OPEN = `
  SELECT review.id, problem, stripe_id AS "stripeId", cents, review.livemode, person_id AS "personId",
    memberships.id AS "membershipId"
  FROM payment_reviews AS review
  LEFT JOIN stripe_customers AS customer ON customer.id = review.customer_id
  LEFT JOIN memberships ON memberships.id = customer.membership_id
  WHERE settled_at IS NULL`;

/** What `$2` months are worth at the rate of the invoice that review `$1` is about. Null where no plan gives its length. */
const WORTH = `
  SELECT round(review.cents::numeric * $2::int / (
    SELECT months FROM stripe_subscriptions WHERE customer_id = review.customer_id AND months > 0 ORDER BY started_at LIMIT 1
  ))::int AS worth FROM payment_reviews AS review WHERE id = $1`;

/** Lists and settles what needs an operator's judgment under Payments. */
@Injectable()
export class Reviews {
  constructor(
    private readonly database: DataSource,
    private readonly memberships: Memberships,
    private readonly cashbook: Cashbook,
    private readonly tasks: StripeTasks,
    private readonly clock: Clock,
  ) {}

  /** The oldest that are open. Invoices that wait for a price's meaning are listed only under that price. */
  open(most: number, priceId: string | null = null): Promise<OpenReview[]> {
    return this.database.query(
      `${OPEN} AND price_id IS NOT DISTINCT FROM $2 ORDER BY review.created_at, review.id LIMIT $1`,
      [most, priceId],
    );
  }

  anyOpen(): Promise<boolean> {
    return this.database.manager.existsBy(PaymentReview, { settledAt: IsNull() });
  }

  /** Takes it off the list, with the months that the operator decided on. Gives null when it was settled before. */
  async settle(
    transaction: EntityManager,
    id: string,
    { months, quietly }: Pick<MonthsByHand, 'months' | 'quietly'>,
  ): Promise<OpenReview | null> {
    const [review] = await transaction.query<OpenReview[]>(`${OPEN} AND review.id = $1`, [id]);
    if (!review) return null;
    const person = review.personId && (await lockPerson(transaction, review.personId));
    const [, settled] = await transaction.query<[[], number]>(
      'UPDATE payment_reviews SET settled_at = $2 WHERE id = $1 AND settled_at IS NULL',
      [id, this.clock.now()],
    );
    if (settled === 0) return null;
    const paidBy = await this.book(transaction, review, months);
    if (months === 0) return review;
    if (!person) throw new Conflict('Nothing changed', 'There is nobody to give months to.');
    await this.memberships.addMonths(transaction, person.id, {
      months,
      quietly,
      paidBy,
      reason: `${paymentProblems[review.problem][0]} (${review.stripeId})`,
      source: `review:${id}`,
      isTest: !review.livemode,
    });
    return review;
  }

  /** Books what the decision means in money. Gives the source of the payment that its months will earn, if any. */
  private async book(
    transaction: EntityManager,
    { id, problem, stripeId, cents, livemode, membershipId }: OpenReview,
    months: number,
  ): Promise<string | undefined> {
    if (!membershipId) return undefined;
    const payment = { source: `invoice:${stripeId}`, membershipId, stripeId, cents, isTest: !livemode };
    if (problem === 'opening-balance' && months > 0) {
      const [{ worth }] = await transaction.query<[{ worth: number | null }]>(WORTH, [id, months]);
      const opening = { source: `review:${id}`, method: 'opening', cents: worth, months } as const;
      await this.cashbook.receive(transaction, { ...payment, ...opening });
      return opening.source;
    }
    if (problem !== 'refund-undone' && !UNCREDITED.some((one) => one === problem)) return undefined;
    if (problem === 'unknown-price') {
      // It may not be in the books yet, and then neither is what has gone back of it.
      await this.cashbook.receive(transaction, { ...payment, cents: cents ?? 0, method: 'card' });
      await this.tasks.syncMembership(transaction, membershipId);
    }
    if (months <= 0) await this.cashbook.keep(transaction, payment.source);
    return payment.source;
  }
}
