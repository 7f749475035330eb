import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Conflict } from '../../club/errors.js';
import { paymentProblems } from '../../club/membership.js';
import { Clock } from '../../config/clock.js';
import { lockPerson } from '../../people/locks.js';
import { Memberships, type MonthsByHand } from '../memberships.service.js';
import type { PaymentReview } from './payment-review.entity.js';

export interface OpenReview extends Pick<
  PaymentReview,
  'id' | 'problem' | 'stripeId' | 'cents' | 'livemode'
> {
  personId: string | null;
}

const OPEN = `
  SELECT review.id, problem, stripe_id AS "stripeId", cents, review.livemode, person_id AS "personId"
  FROM payment_reviews AS review
  LEFT JOIN stripe_customers AS customer ON customer.id = review.customer_id
  LEFT JOIN memberships ON memberships.id = customer.membership_id
  WHERE settled_at IS NULL`;

/** Lists and settles what needs an operator's judgment under Payments. */
@Injectable()
export class Reviews {
  constructor(
    private readonly database: DataSource,
    private readonly memberships: Memberships,
    private readonly clock: Clock,
  ) {}

  /** The oldest that are open. Invoices that wait for a price's meaning are listed only under that price. */
  open(most: number, priceId: string | null = null): Promise<OpenReview[]> {
    return this.database.query(
      `${OPEN} AND price_id IS NOT DISTINCT FROM $2 ORDER BY review.created_at, review.id LIMIT $1`,
      [most, priceId],
    );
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
    if (months === 0) return review;
    if (!person) throw new Conflict('Nothing changed', 'There is nobody to give months to.');
    await this.memberships.addMonths(transaction, person.id, {
      months,
      quietly,
      reason: `${paymentProblems[review.problem][0]} (${review.stripeId})`,
      source: `review:${id}`,
      isTest: !review.livemode,
    });
    return review;
  }
}
