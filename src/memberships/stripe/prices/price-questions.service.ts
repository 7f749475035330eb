import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Plan } from '../../../club/plans.js';
import { fingerprint, refuseIfChanged } from '../../../web/forms/seen.js';
import { customerTask, StripeTasks } from '../stripe-tasks.service.js';
import { PriceMeaning } from './price-meaning.entity.js';
import { PriceMeanings } from './price-meanings.service.js';
import { monthsOf } from './price-terms.js';
import { StripePrice } from './stripe-price.entity.js';

/** A price that matched no plan. */
export interface PriceQuestion extends StripePrice {
  /** How many subscriptions run at it. */
  subscribers: number;
  /** How many paid invoices wait for the answer. */
  invoices: number;
  /** Null until it is answered. */
  answer: { id: number; planId: string | null } | null;
}

const UNMATCHED = `
  SELECT id, stripe_id AS "stripeId", livemode, currency, amount, interval, interval_count AS "intervalCount",
    (SELECT count(*)::int FROM stripe_subscriptions WHERE price_id = price.stripe_id AND state <> 'ended') AS subscribers,
    (SELECT count(*)::int FROM payment_reviews WHERE price_id = price.stripe_id AND settled_at IS NULL) AS invoices,
    (SELECT CASE WHEN NOT is_withdrawn THEN jsonb_build_object('id', id, 'planId', plan_id) END
     FROM price_meanings WHERE price_id = price.id ORDER BY id DESC LIMIT 1) AS answer
  FROM stripe_prices AS price
  WHERE NOT EXISTS (SELECT FROM price_meanings WHERE price_id = price.id AND NOT is_answer)`;

/** Nobody is asked about a price on which nothing hangs. */
const IN_USE = `SELECT * FROM (${UNMATCHED}) AS price WHERE subscribers + invoices > 0`;

/** SQL, with no parameter: a row for each price that waits for an answer. */
export const OPEN_QUESTIONS = `${IN_USE} AND answer IS NULL`;

export const seenOf = (answer: { id: number } | null): string => fingerprint(answer?.id);

/** Asks an operator which plan a price means: once, for all who pay it. */
@Injectable()
export class PriceQuestions {
  constructor(
    private readonly database: DataSource,
    private readonly meanings: PriceMeanings,
    private readonly tasks: StripeTasks,
  ) {}

  /** Answered or not. */
  all(): Promise<PriceQuestion[]> {
    return this.database.query(`${IN_USE} ORDER BY subscribers DESC, id`);
  }

  async find(id: string): Promise<PriceQuestion | undefined> {
    return (await this.database.query<PriceQuestion[]>(`${UNMATCHED} AND id = $1`, [id]))[0];
  }

  /**
   * With no plan, the price is not for a membership. A later answer leaves the months that an earlier one added.
   * Gives null when nothing changed.
   */
  async answer(
    transaction: EntityManager,
    id: string,
    plan: Plan | null,
    seen?: string,
  ): Promise<StripePrice | null> {
    const price = await lockPrice(transaction, id);
    if (!price) return null;
    const planId = plan?.id ?? null;
    const before = await this.meanings.stored(transaction, price);
    if (before && (!before.isAnswer || before.planId === planId)) return null;
    refuseIfChanged(seen, seenOf(before), { text: 'Someone has answered this since you opened the page.' });
    // What they paid for is the price's own period, even where the plan's is another.
    const months = plan ? (monthsOf(price) ?? plan.months) : 0;
    await transaction.insert(PriceMeaning, { priceId: id, planId, months, isAnswer: true });
    await this.enterAgain(transaction, price);
    return price;
  }

  /** A plan that was added or repriced since a question came up may answer it. */
  async matchAgain(): Promise<void> {
    for (const { id } of await this.database.query<PriceQuestion[]>(OPEN_QUESTIONS)) {
      await this.database.transaction(async (transaction) => {
        const price = await lockPrice(transaction, id);
        if (!price || (await this.meanings.stored(transaction, price))) return;
        if (await this.meanings.match(transaction, price)) await this.enterAgain(transaction, price);
      });
    }
  }

  /** Has a worker fetch everyone who pays or paid the price, which credits what waited. */
  private async enterAgain(transaction: EntityManager, { stripeId }: StripePrice): Promise<void> {
    const customers = await transaction.query<{ id: string }[]>(
      `SELECT customer_id AS id FROM stripe_subscriptions WHERE price_id = $1
       UNION SELECT customer_id FROM payment_reviews WHERE price_id = $1 AND settled_at IS NULL`,
      [stripeId],
    );
    await this.tasks.add(
      transaction,
      customers.map(({ id }) => customerTask('change', id)),
    );
  }
}

const lockPrice = (transaction: EntityManager, id: string): Promise<StripePrice | null> =>
  transaction.findOne(StripePrice, { where: { id }, lock: { mode: 'for_no_key_update' } });
