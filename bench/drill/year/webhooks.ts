import pLimit from 'p-limit';
import type { StandIn } from '../../../test/support/stripe/server.js';
import type { Event } from '../../../test/support/stripe/webhooks.js';
import { until } from '../../support/until.js';
import type { Random } from '../random.js';
import type { Diary } from './diary.js';
import { ownerOf } from './diner.js';

const customerOf = ({ data: { object } }: Event): unknown => object.customer ?? object.id;

/** Brings Stripe's events out of order, with one in five lost and one in five doubled. */
export class UnreliableWebhooks {
  constructor(
    private readonly stripe: StandIn,
    private readonly sites: string[],
    private readonly random: Random,
    private readonly diary: Diary,
  ) {}

  async deliverDuring(work: Promise<unknown>): Promise<void> {
    let isOver = false;
    const deliverUntilOver = async (): Promise<boolean> => {
      const isLast = isOver;
      await this.deliver();
      return isLast;
    };
    await Promise.all([
      work.finally(() => (isOver = true)),
      until('people to finish', deliverUntilOver, { seconds: 3600, everyMs: 100 }),
    ]);
  }

  /** The events of whatever this does at Stripe never arrive. */
  lose(change: () => unknown): void {
    const { pending } = this.stripe.webhooks;
    const before = pending.length;
    change();
    this.noteLost(pending.splice(before), []);
  }

  /** An event that the site does not take stays pending, as at Stripe. */
  async deliver(): Promise<void> {
    const { webhooks } = this.stripe;
    this.stripe.catchUp();
    const due = webhooks.take();
    const events = due.flatMap((event) => {
      const copies = [0, 1, 1, 1, 2][this.random.below(5)] ?? 1;
      if (copies !== 1) this.diary.note(copies === 0 ? 'webhooks lost' : 'webhooks doubled');
      return Array.from({ length: copies }, () => event);
    });
    this.noteLost(due, events);
    webhooks.url = `${this.sites[this.random.below(this.sites.length)] ?? ''}/webhooks/stripe`;
    await pLimit(8).map(this.random.shuffled(events), (event) => webhooks.deliver([event]));
  }

  /** One event about a customer is enough for the club to learn all that is new of them. */
  private noteLost(due: Event[], delivered: Event[]): void {
    const lost = new Set(due.map(customerOf));
    for (const event of delivered) lost.delete(customerOf(event));
    if (lost.size === 0) return;
    for (const { id, email } of this.stripe.test.customers)
      if (lost.has(id)) this.diary.lostEvents.push({ owner: ownerOf(email), date: this.diary.now });
  }
}
