import type { EntityManager } from 'typeorm';
import { PaymentReview } from './payment-review.entity.js';
import type { StripeCustomer } from './stripe-customer.entity.js';

export type ReviewItem = Pick<PaymentReview, 'problem' | 'stripeId'> & { cents?: number };

/** Lists something for an operator, unless the same was listed before, whether it is settled or not. */
export async function listForReview(
  transaction: EntityManager,
  { id: customerId, livemode }: Pick<StripeCustomer, 'id' | 'livemode'>,
  finding: ReviewItem,
): Promise<void> {
  const source = [finding.problem, finding.stripeId, finding.cents].join(':');
  await transaction
    .createQueryBuilder()
    .insert()
    .into(PaymentReview)
    .values({ ...finding, source, customerId, livemode })
    .orIgnore()
    .updateEntity(false)
    .execute();
}
