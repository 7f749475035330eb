import pLimit from 'p-limit';
import type { StandIn } from '../../../test/support/stripe/server.js';
import { until } from '../../support/until.js';
import type { Random } from '../random.js';
import type { Diary } from './diary.js';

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

  /** An event that the site does not take stays pending, as at Stripe. */
  async deliver(): Promise<void> {
    const { webhooks } = this.stripe;
    this.stripe.catchUp();
    const events = webhooks.take().flatMap((event) => {
      if (event.type === 'invoice.payment_failed') this.diary.note('failed payments');
      const copies = [0, 1, 1, 1, 2][this.random.below(5)] ?? 1;
      if (copies !== 1) this.diary.note(copies === 0 ? 'webhooks lost' : 'webhooks doubled');
      return Array.from({ length: copies }, () => event);
    });
    webhooks.url = `${this.sites[this.random.below(this.sites.length)] ?? ''}/webhooks/stripe`;
    await pLimit(8).map(this.random.shuffled(events), (event) => webhooks.deliver([event]));
  }
}
