import { Injectable } from '@nestjs/common';
import { DataSource, In, IsNull, type EntityManager } from 'typeorm';
import type { Plan } from '../../../club/plans.js';
import { Clock } from '../../../config/clock.js';
import { Hold } from '../../../database/restores/hold.service.js';
import { lockPeople } from '../../../people/locks.js';
import { fingerprint, refuseIfChanged } from '../../../web/forms/seen.js';
import type { StripeSubscription } from '../stripe-subscription.entity.js';
import { PriceChange, type PriceChangeOutcome } from './price-change.entity.js';
import { PriceNotices } from './price-notices.service.js';

/** A subscriber who will renew on a plan, with their latest change of price. */
export interface Payer extends Pick<StripeSubscription, 'id' | 'state' | 'cents' | 'months' | 'renewsAt'> {
  personId: string;
  changeId: number | null;
  outcome: PriceChangeOutcome | null;
  /** Null unless a change is open. */
  toCents: number | null;
  noticeEndsAt: Date | null;
}

/** Those of a plan's subscribers who do not pay its price of today, or are about to leave it. */
export interface OlderPrices {
  /** Whom a move would give notice to. */
  toMove: Payer[];
  /** Whose change is open. One to an older price is among `toMove` too. */
  moving: Payer[];
}

/** Stripe would bill at once for a change from a free price, or from one of another length, so those stay out. */
const PAYERS = `
  SELECT subscription.id, state, cents, subscription.months, renews_at AS "renewsAt", person_id AS "personId",
    change.id AS "changeId", outcome, notice_ends_at AS "noticeEndsAt",
    CASE WHEN outcome IS NULL THEN to_cents END AS "toCents"
  FROM stripe_subscriptions AS subscription
  JOIN stripe_customers AS customer ON customer.id = subscription.customer_id
  JOIN memberships ON memberships.id = customer.membership_id
  LEFT JOIN LATERAL (SELECT * FROM price_changes WHERE subscription_id = subscription.id ORDER BY id DESC LIMIT 1)
    AS change ON true
  WHERE subscription.plan_id = $1 AND subscription.months = $2 AND cents > 0
    AND renews_at IS NOT NULL AND person_id IS NOT NULL
  ORDER BY renews_at, subscription.id`;

export const seenOfMove = (plan: Plan, toMove: Payer[]): string =>
  fingerprint(plan.cents, toMove.map(({ id, cents }) => `${id} ${cents}`).sort());

/** Every move makes new changes, so the newest one tells which notice a page showed. */
export const seenOfNotice = (moving: Payer[]): string =>
  fingerprint(moving.reduce((newest, { changeId }) => Math.max(newest, changeId ?? 0), 0));

/** Subscribers keep their price until the owner moves them to their plan's price of today. */
@Injectable()
export class PriceChanges {
  constructor(
    private readonly database: DataSource,
    private readonly notices: PriceNotices,
    private readonly hold: Hold,
    private readonly clock: Clock,
  ) {}

  async of(plan: Plan, manager: EntityManager = this.database.manager): Promise<OlderPrices> {
    const payers = await manager.query<Payer[]>(PAYERS, [plan.id, plan.months]);
    return {
      toMove: payers.filter(({ cents, toCents }) => cents !== plan.cents && toCents !== plan.cents),
      moving: payers.filter(({ toCents }) => toCents !== null),
    };
  }

  /** Gives notice to all who pay an older price, and says how many they are. An earlier notice gives way to this one. */
  async move(transaction: EntityManager, plan: Plan, seen?: string): Promise<number> {
    await this.hold.refuse(transaction, 'Changing what subscribers pay');
    await lockPeople(
      transaction,
      (await this.of(plan, transaction)).toMove.map(({ personId }) => personId),
    );
    const { toMove } = await this.of(plan, transaction);
    if (toMove.length === 0) return 0;
    refuseIfChanged(seen, seenOfMove(plan, toMove), {
      text: 'The price, or who pays an older one, has changed since you opened this page. No notice was sent.',
    });
    await transaction.update(
      PriceChange,
      { subscriptionId: In(toMove.map(({ id }) => id)), outcome: IsNull() },
      { outcome: 'overtaken', closedAt: this.clock.now() },
    );
    const { id: planId, months, cents: toCents } = plan;
    const changes = await transaction.save(
      toMove.map(({ id, cents }) =>
        transaction.create(PriceChange, { subscriptionId: id, planId, months, fromCents: cents, toCents }),
      ),
      { chunk: 1000 },
    );
    await this.notices.send(transaction, 'membership-price', changes);
    return changes.length;
  }

  /** Once its notice has ended, a change may be on its way to Stripe. */
  canBeCalledOff({ noticeEndsAt }: Pick<PriceChange, 'noticeEndsAt'>): boolean {
    return !noticeEndsAt || noticeEndsAt > this.clock.now();
  }

  /** Lets those whose notice still runs keep their price, and says how many they are. */
  async callOff(
    transaction: EntityManager,
    planId: string,
    which: (change: PriceChange) => boolean = () => true,
  ): Promise<number> {
    const running = async (): Promise<PriceChange[]> =>
      (await transaction.findBy(PriceChange, { planId, outcome: IsNull() })).filter(
        (change) => this.canBeCalledOff(change) && which(change),
      );
    const found = await running();
    if (found.length === 0) return 0;
    const people = await this.notices.peopleOf(transaction, found);
    await lockPeople(
      transaction,
      [...people.values()].map(({ id }) => id),
    );
    const changes = await running();
    await transaction.update(
      PriceChange,
      { id: In(changes.map(({ id }) => id)) },
      { outcome: 'called-off', closedAt: this.clock.now() },
    );
    await this.notices.send(transaction, 'membership-price-kept', changes);
    return changes.length;
  }
}
