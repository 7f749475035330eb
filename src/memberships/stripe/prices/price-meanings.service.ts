import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { In, type EntityManager } from 'typeorm';
import { Plans } from '../../../offer/plans.service.js';
import { StripeGateway } from '../stripe-gateway.service.js';
import { EarlierPrice } from './earlier-price.entity.js';
import { PriceMeaning } from './price-meaning.entity.js';
import { asPlanPrice, monthsOf, termsOf, type PriceTerms, type RecurringPrice } from './price-terms.js';
import { StripePrice } from './stripe-price.entity.js';

export type Meaning = Pick<PriceMeaning, 'planId' | 'months'>;

/** By Stripe's id. A price that is missing waits for an operator's answer, or is paid only once. */
export type Meanings = ReadonlyMap<string, Meaning>;

/** Which plan each of Stripe's prices means. Once that is stored, no change to the plans can alter it. */
@Injectable()
export class PriceMeanings {
  constructor(
    private readonly plans: Plans,
    private readonly gateway: StripeGateway,
  ) {}

  /** Notes those that are new. They stay locked, so that an answer given meanwhile sees what the caller stores. */
  of(transaction: EntityManager, atStripe: Stripe.Price[]): Promise<Meanings> {
    return this.note(
      transaction,
      atStripe.flatMap((price) => {
        const terms = termsOf(price);
        return terms ? { id: price.id, terms, madeFor: price.metadata.club_plan } : [];
      }),
    );
  }

  /** The same, for prices that were read earlier. */
  async note(transaction: EntityManager, recurring: RecurringPrice[]): Promise<Meanings> {
    const byId = new Map(recurring.map((price) => [price.id, price]));
    const { livemode } = this.gateway;
    const met = [...byId.values()].map(({ id, terms }) => ({ ...terms, stripeId: id, livemode }));
    const meanings = new Map<string, Meaning>();
    if (met.length === 0) return meanings;
    await transaction
      .createQueryBuilder()
      .insert()
      .into(StripePrice)
      .values(met)
      .orIgnore()
      .updateEntity(false)
      .execute();
    const prices = await transaction.find(StripePrice, {
      where: { stripeId: In([...byId.keys()]) },
      order: { id: 'ASC' },
      lock: { mode: 'for_no_key_update' },
    });
    for (const price of prices) {
      const meaning =
        (await this.stored(transaction, price)) ??
        (await this.match(transaction, price, byId.get(price.stripeId)?.madeFor));
      if (meaning) meanings.set(price.stripeId, meaning);
    }
    return meanings;
  }

  /** What `note` would give, with nothing written. */
  async foreseen(
    manager: EntityManager,
    { id, terms, madeFor }: RecurringPrice,
  ): Promise<Meaning | undefined> {
    const price = await manager.findOneBy(StripePrice, { stripeId: id });
    return (price && (await this.stored(manager, price))) ?? this.matching(manager, terms, madeFor);
  }

  async stored(manager: EntityManager, { id }: StripePrice): Promise<PriceMeaning | null> {
    const latest = await manager.findOne(PriceMeaning, { where: { priceId: id }, order: { id: 'DESC' } });
    return latest?.isWithdrawn ? null : latest;
  }

  /** For a locked price with no meaning. One that the club made names its plan, and any other goes by its amount and length. */
  async match(
    transaction: EntityManager,
    price: StripePrice,
    madeFor?: string,
  ): Promise<Meaning | undefined> {
    const meaning = await this.matching(transaction, price, madeFor);
    if (meaning) await transaction.insert(PriceMeaning, { ...meaning, priceId: price.id, isAnswer: false });
    return meaning;
  }

  private async matching(
    manager: EntityManager,
    terms: PriceTerms,
    madeFor?: string,
  ): Promise<Meaning | undefined> {
    const months = monthsOf(terms);
    const planId = madeFor ?? (await this.planThatCost(manager, terms));
    return planId && months ? { planId, months } : undefined;
  }

  private async planThatCost(manager: EntityManager, price: PriceTerms): Promise<string | undefined> {
    const cost = asPlanPrice(price);
    if (!cost) return undefined;
    return ((await this.plans.matching(cost, manager)) ?? (await manager.findOneBy(EarlierPrice, cost)))
      ?.planId;
  }
}

/** What a subscription's copy says of its plan. */
export function planFields(
  price: Stripe.Price | undefined,
  meanings: Meanings,
): { planId: string | null; cents: number; months: number } {
  const meaning = price && meanings.get(price.id);
  const terms = price && termsOf(price);
  if (!meaning?.planId || !terms) return { planId: null, cents: 0, months: 1 };
  return { planId: meaning.planId, cents: asPlanPrice(terms)?.cents ?? 0, months: meaning.months };
}
