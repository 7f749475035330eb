import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { counted } from '../../../club/counted.js';
import type { Plan } from '../../../club/plans.js';
import { PriceMeanings, type Meaning } from '../prices/price-meanings.service.js';
import { monthsOf, termsInWords } from '../prices/price-terms.js';
import { StripeGateway } from '../stripe-gateway.service.js';
import type { AccountCopy } from './account-copy.js';
import { subscribersIn, type Subscriber } from './subscribers.js';

/** A price in the account, for the owner to say what it means. */
export interface MetPrice {
  id: string;
  label: string;
  /** Such as "12 running subscriptions". */
  use: string;
  /** Set when it has a meaning already, or matches a plan. Null is "no membership". */
  planId?: string | null;
}

/** Gives the plan that a price means, null for none, or undefined while nobody has said. */
type Ask = (price: MetPrice) => Pick<Plan, 'id' | 'months'> | null | undefined;

/** Turns a copy of the account into members. It writes nothing, and does not ask Stripe. */
@Injectable()
export class StripeMembers {
  constructor(
    private readonly database: DataSource,
    private readonly meanings: PriceMeanings,
    private readonly gateway: StripeGateway,
  ) {}

  /** Whether the club's key is still of the mode that it was read in. */
  isUsable({ livemode }: AccountCopy): boolean {
    return this.gateway.isOn && livemode === this.gateway.livemode;
  }

  async in(copy: AccountCopy, firstMonth: string, ask: Ask): Promise<Subscriber[]> {
    const meanings = new Map<string, Meaning>();
    for (const price of copy.prices) {
      const { id, name, terms } = price;
      const known = await this.meanings.foreseen(this.database.manager, price);
      const running = copy.subscriptions.filter(({ priceId, state }) => priceId === id && state !== 'ended');
      const plan = ask({
        id,
        label: [termsInWords(terms), name && `(${name})`].filter(Boolean).join(' '),
        use: counted(running.length, 'running subscription'),
        planId: known?.planId,
      });
      // What they paid for is the price's own period, even where the plan's is another.
      if (known) meanings.set(id, { planId: known.planId, months: known.months });
      else if (plan !== undefined)
        meanings.set(id, { planId: plan?.id ?? null, months: plan ? (monthsOf(terms) ?? plan.months) : 0 });
    }
    return subscribersIn(copy, meanings, await this.addresses(), firstMonth);
  }

  /** Of the customers who are linked to a member, or whom a sheet named. */
  private async addresses(): Promise<Map<string, string>> {
    const rows = await this.database.query<{ id: string; email: string }[]>(
      `SELECT known.id, email FROM (
         SELECT unnest(customer_ids) AS id, membership_id, false AS is_linked FROM stripe_openings
         UNION ALL SELECT id, membership_id, true FROM stripe_customers) AS known
       JOIN memberships ON memberships.id = membership_id JOIN people ON people.id = person_id ORDER BY is_linked`,
    );
    return new Map(rows.map(({ id, email }) => [id, email]));
  }
}
