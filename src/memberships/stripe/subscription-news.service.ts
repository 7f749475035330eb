import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import type { EntityManager } from 'typeorm';
import type { MembershipEventKind } from '../../club/membership.js';
import { Clock } from '../../config/clock.js';
import type { Person } from '../../people/person.entity.js';
import { History } from '../history/history.service.js';
import { MembershipEvent } from '../history/membership-event.entity.js';
import { MemberMails } from '../member-mails.service.js';
import { Membership } from '../membership.entity.js';
import { noteReasons } from '../reasons/reasons.js';
import { Standings } from '../standings.service.js';
import { dateOf, toStoredSubscription } from './stripe-objects.js';
import { StripeSubscription } from './stripe-subscription.entity.js';
import { Subscriptions } from './subscriptions.service.js';

/** What the club learns of later than this goes into the history, and is not mailed. */
const NEWS_FOR_MS = 30 * 86_400_000;

/** What the club knew of a member before Stripe's latest word was stored. */
interface Before {
  person: Person;
  membership: Membership;
  hadEnded: boolean;
  copies: StripeSubscription[];
}

type Change = Extract<
  MembershipEventKind,
  'rejoined' | 'subscribed' | 'canceled' | 'kept' | 'renewal-failed' | 'lapsed'
>;

interface News {
  kind: Change;
  at?: Date;
  /** Where Stripe does not say when it happened: it was not before this. */
  earliest?: Date;
  about?: string;
}

/**
 * Tells a member what has become of their subscription. It goes by the difference between the club's copy and
 * Stripe's present word, in the transaction that stores that word. So no event's order or number can matter.
 */
@Injectable()
export class SubscriptionNews {
  constructor(
    private readonly standings: Standings,
    private readonly subscriptions: Subscriptions,
    private readonly history: History,
    private readonly mails: MemberMails,
    private readonly clock: Clock,
  ) {}

  /** For a locked person. */
  async before(
    transaction: EntityManager,
    person: Person,
    membership: Membership,
    customerId: string,
  ): Promise<Before> {
    return {
      person,
      membership,
      hadEnded: (await this.standings.of(person.id, transaction)).standing === 'ended',
      copies: await transaction.findBy(StripeSubscription, { customerId }),
    };
  }

  /** Once the subscriptions and their payments are stored. */
  async tell(
    transaction: EntityManager,
    before: Before,
    atStripe: Stripe.Subscription[],
    connectedAt: Date,
    keptAt?: Date,
  ): Promise<void> {
    const { person, membership } = before;
    const membershipId = membership.id;
    if (!(await transaction.findOneByOrFail(Membership, { id: membershipId })).since) return;
    await noteReasons(transaction, atStripe);
    const running = await this.subscriptions.running(transaction, membershipId);

    for (const subscription of atStripe.toSorted((a, b) => a.start_date - b.start_date)) {
      const now = toStoredSubscription(subscription);
      const anotherRenews = running.some(({ id, renewsAt }) => id !== now.id && renewsAt);
      for (const change of changes(before, subscription, connectedAt, keptAt)) {
        const { kind, at = this.clock.now(), about, earliest = at } = change;
        if (about && (await transaction.existsBy(MembershipEvent, { membershipId, kind, about }))) continue;
        await this.history.record(transaction, { membershipId, kind, at, about });
        const isOld = this.clock.now().getTime() - at.getTime() > NEWS_FOR_MS;
        // "You will not be charged again" would be false.
        const isMoot = anotherRenews && (kind === 'canceled' || kind === 'lapsed');
        if (!isOld && !isMoot) await this.mail(transaction, person, kind, earliest);
      }
    }
  }

  private mail(transaction: EntityManager, person: Person, change: Change, dueSince: Date): Promise<void> {
    switch (change) {
      case 'canceled':
      case 'lapsed':
      case 'renewal-failed':
        return this.mails.send(transaction, person, `membership-${change}`, {}, dueSince);
      default:
        return this.mails.send(transaction, person, 'membership-return', { how: change }, dueSince);
    }
  }
}

function* changes(
  { membership, hadEnded, copies }: Before,
  subscription: Stripe.Subscription,
  connectedAt: Date,
  keptAt?: Date,
): Generator<News> {
  const { status, canceled_at, cancellation_details, items } = subscription;
  if (status === 'incomplete' || status === 'incomplete_expired') return;
  const now = toStoredSubscription(subscription);
  const copy = copies.find(({ id }) => id === now.id);
  // A copy that ended with no date is of a first payment that had not gone through yet.
  const isNew = !copy || (copy.state === 'ended' && !copy.endsAt);
  // One that began before the club was connected is only being met, and has no news but a failing payment.
  const hasBegun = isNew && now.startedAt >= connectedAt;
  const wasRenewing = hasBegun || Boolean(copy?.renewsAt);
  const earliest = dateOf(items.data[0]?.current_period_start ?? subscription.start_date);

  // A first subscription has the welcome.
  if (hasBegun && membership.welcomed)
    yield { kind: hadEnded ? 'rejoined' : 'subscribed', at: now.startedAt };
  if (!isNew && copy.state !== 'ended' && !wasRenewing && now.renewsAt)
    yield { kind: 'kept', earliest: keptAt ?? earliest };

  // Stripe goes on to new periods with an `unpaid` subscription, but tries no further payment.
  const failedAgain = status === 'past_due' && now.renewsAt && copy?.renewsAt && now.renewsAt > copy.renewsAt;
  if (now.state === 'failing' && (copy?.state !== 'failing' || failedAgain)) {
    yield { kind: 'renewal-failed', earliest, about: `${now.id}:${items.data[0]?.current_period_end ?? ''}` };
  }

  if (!wasRenewing || now.renewsAt) return;
  const isForPayment = now.state === 'ended' && cancellation_details?.reason === 'payment_failed';
  yield { kind: isForPayment ? 'lapsed' : 'canceled', at: canceled_at ? dateOf(canceled_at) : undefined };
}
