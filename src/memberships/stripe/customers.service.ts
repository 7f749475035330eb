import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource, IsNull, type EntityManager } from 'typeorm';
import { cleanLine, fieldLimits, truncate } from '../../club/text.js';
import { lockEveryone, lockPerson } from '../../people/locks.js';
import { People } from '../../people/people.service.js';
import type { Person } from '../../people/person.entity.js';
import { cleanEmail, isEmailAddress } from '../../web/forms/fields.js';
import { Membership } from '../membership.entity.js';
import { Memberships } from '../memberships.service.js';
import { listForReview } from './list-for-review.js';
import { isMoved, membershipNaming, movedIn } from './moves/moved-in.js';
import { PaymentReview } from './payment-review.entity.js';
import { StripeCustomer } from './stripe-customer.entity.js';
import { StripeGateway } from './stripe-gateway.service.js';
import { everyPage, PAGE, unlessMissing } from './stripe-objects.js';

/** Which of Stripe's customers is which person. */
@Injectable()
export class Customers {
  constructor(
    private readonly database: DataSource,
    private readonly people: People,
    private readonly memberships: Memberships,
    private readonly gateway: StripeGateway,
  ) {}

  /** The ids of a person's customers that this key can use. */
  async of(personId: string, manager: EntityManager = this.database.manager): Promise<string[]> {
    const membership = await manager.findOneBy(Membership, { personId });
    if (!membership) return [];
    const where = { membershipId: membership.id, livemode: this.gateway.livemode, deleted: false };
    return (await manager.find(StripeCustomer, { where, order: { id: 'ASC' } })).map(({ id }) => id);
  }

  /** The same, after finding or making one at Stripe where there is none. Empty when the person is gone. */
  async ensure(stripe: Stripe, person: Person): Promise<string[]> {
    for (const id of await this.of(person.id)) {
      const customer = await stripe.customers.retrieve(id).catch(unlessMissing);
      if (!customer || customer.deleted)
        await this.database.manager.update(StripeCustomer, id, { deleted: true });
    }
    const known = await this.of(person.id);
    if (known.length > 0) return known;

    await this.linkByAddress(stripe, person);
    if ((await this.of(person.id)).length === 0) {
      const { id } = await this.create(stripe, person);
      await this.database.transaction((transaction) => this.link(transaction, person.id, id));
    }
    return this.of(person.id);
  }

  /** For a subscriber whom the owner has at Stripe. With no usable address they are listed for an operator. */
  async adopt({ id, livemode, email: typed, name }: Stripe.Customer): Promise<void> {
    const email = cleanEmail(typed ?? '');
    await this.database.transaction(async (transaction) => {
      if (!isEmailAddress(email)) {
        await listForReview(transaction, { id, livemode }, { problem: 'no-address', stripeId: id });
        return;
      }
      // A move that is under way may have taken them for new, and be about to add them.
      await lockEveryone(transaction);
      const shortName = truncate(cleanLine(name ?? ''), fieldLimits.name);
      const person = await this.people.findOrAdd(transaction, email, { name: shortName });
      await this.link(transaction, person.id, id);
      await transaction.delete(PaymentReview, { customerId: id, problem: 'no-address', settledAt: IsNull() });
    });
  }

  /** Links a customer whom an import named, whatever their address. Gives whether one did. */
  adoptNamed(id: string): Promise<boolean> {
    return this.database.transaction(async (transaction) => {
      const named = await membershipNaming(transaction, id);
      if (!named) return false;
      const { personId } = await transaction.findOneByOrFail(Membership, { id: named });
      if (personId) await lockPerson(transaction, personId);
      // The import may have been undone while the lock was awaited.
      if (!(await movedIn(transaction, named))) return false;
      await this.insert(transaction, id, named);
      const listed = { customerId: id, problem: 'no-address', settledAt: IsNull() } as const;
      await transaction.update(PaymentReview, listed, { settledAt: () => 'now()', isMoved: true });
      return true;
    });
  }

  /** Links every customer at Stripe who has the person's address. */
  async linkByAddress(stripe: Stripe, { id: personId, email }: Person): Promise<void> {
    // The list is up to date but minds capitals. The search ignores them but can lag, and may match loosely.
    const listed = await everyPage(stripe.customers.list({ email }));
    const searched = await stripe.customers.search({ query: `email:${JSON.stringify(email)}`, ...PAGE });
    for (const { id } of [
      ...listed,
      ...searched.data.filter((one) => cleanEmail(one.email ?? '') === email),
    ]) {
      await this.database.transaction((transaction) => this.link(transaction, personId, id));
    }
  }

  private async create(stripe: Stripe, { id, linkVersion, email, name }: Person): Promise<Stripe.Customer> {
    // With this key, two tabs make one customer. The count changes it after a deletion, or Stripe would
    // answer with the deleted customer again.
    const deleted = await this.database.manager.countBy(StripeCustomer, { deleted: true });
    const idempotencyKey = `customer:${id}:${linkVersion}:${deleted}`;
    const details = { email, name: name || undefined };
    try {
      return await stripe.customers.create(details, { idempotencyKey });
    } catch (error) {
      // For a day Stripe answers that key with its first 500, and refuses it with a corrected name. Going without
      // it risks a second customer, which does no harm.
      const { StripeAPIError, StripeIdempotencyError } = stripe.errors;
      if (!(error instanceof StripeAPIError || error instanceof StripeIdempotencyError)) throw error;
      return stripe.customers.create(details);
    }
  }

  /** A customer who is somebody's already, also an erased person's, stays theirs. */
  private async link(transaction: EntityManager, personId: string, id: string): Promise<void> {
    if (!(await lockPerson(transaction, personId))) return;
    await this.insert(transaction, id, (await this.memberships.findOrAdd(transaction, personId)).id);
  }

  private async insert(transaction: EntityManager, id: string, membershipId: string): Promise<void> {
    await transaction.query(
      `INSERT INTO stripe_customers (id, membership_id, livemode, is_moved)
       VALUES ($1, $2, $3, ${isMoved('$2')}) ON CONFLICT DO NOTHING`,
      [id, membershipId, this.gateway.livemode],
    );
  }
}
