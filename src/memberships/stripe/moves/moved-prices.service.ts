import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { PriceMeaning } from '../prices/price-meaning.entity.js';
import { PriceMeanings } from '../prices/price-meanings.service.js';
import { asPlanPrice } from '../prices/price-terms.js';
import { StripePrice } from '../prices/stripe-price.entity.js';
import type { StripeDetails } from './subscribers.js';

/** Stores what the owner said of each price in a move's preview, and withdraws it when the move is undone. */
@Injectable()
export class MovedPrices {
  constructor(private readonly meanings: PriceMeanings) {}

  /** Call it once the copies of the subscriptions are stored. Gives the ids of the prices that it answered for. */
  async write(
    transaction: EntityManager,
    prices: StripeDetails['prices'],
    importId: string,
  ): Promise<string[]> {
    const known = await this.meanings.note(transaction, prices);
    const answered: string[] = [];
    for (const price of new Map(prices.map((one) => [one.id, one])).values()) {
      const { id: stripeId, terms } = price;
      const { planId, months } = known.get(stripeId) ?? price;
      if (!known.has(stripeId)) {
        const { id: priceId } = await transaction.findOneByOrFail(StripePrice, { stripeId });
        await transaction.insert(PriceMeaning, { priceId, planId, months, isAnswer: true, importId });
        answered.push(stripeId);
      }
      if (!planId) continue;
      await transaction.query(
        'UPDATE stripe_subscriptions SET plan_id = $2, months = $3, cents = $4 WHERE price_id = $1 AND plan_id IS NULL',
        [stripeId, planId, months, asPlanPrice(terms)?.cents ?? 0],
      );
    }
    return answered;
  }

  /** An answer that was changed since, under Payments, stays. */
  async undo(transaction: EntityManager, importId: string): Promise<void> {
    await transaction.query(
      `WITH withdrawn AS (
         INSERT INTO price_meanings (price_id, plan_id, months, is_answer, is_withdrawn)
         SELECT price_id, NULL, 0, true, true FROM price_meanings AS given
         WHERE import_id = $1 AND NOT EXISTS (SELECT FROM price_meanings WHERE price_id = given.price_id AND id > given.id)
         RETURNING price_id)
       UPDATE stripe_subscriptions SET plan_id = NULL, cents = 0, months = 1
       WHERE price_id IN (SELECT stripe_id FROM stripe_prices JOIN withdrawn ON withdrawn.price_id = stripe_prices.id)`,
      [importId],
    );
  }
}
