import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { StripeGateway } from './stripe-gateway.service.js';
import { OF_THIS_MODE } from './stripe-tasks.service.js';

export interface Backlog {
  /** `taking-in`: tasks wait, and none has failed, so the club will know in a moment. */
  state: 'clear' | 'taking-in' | 'failing';
  /** SQL, with no parameter: the `person_id` of each member whose months may not be what the club thinks. */
  uncertain: string;
  /** Even the reconciliation fails, so the trouble is not with one customer or payment. */
  isDown?: boolean;
}

const NOBODY = 'SELECT NULL::uuid AS person_id WHERE false';

/** Those whose subscription runs, or whose latest months were paid through Stripe. Everyone else pays by hand. */
const SUBSCRIBERS = `
  SELECT person_id, customer.id AS customer_id
  FROM memberships JOIN stripe_customers AS customer ON customer.membership_id = memberships.id
  WHERE person_id IS NOT NULL AND (
    EXISTS (SELECT FROM stripe_subscriptions WHERE customer_id = customer.id AND state <> 'ended')
    OR (SELECT kind FROM ledger WHERE membership_id = memberships.id AND months > 0 ORDER BY id DESC LIMIT 1) = 'payment')`;

/** What Stripe may know that the club has yet to take in. */
@Injectable()
export class StripeBacklog {
  constructor(private readonly gateway: StripeGateway) {}

  /** With `giveUpOnFailed`, only tasks that have never been tried count. Gifts hold up no package, and count only `withGifts`. */
  async read(manager: EntityManager, { giveUpOnFailed = false, withGifts = false } = {}): Promise<Backlog> {
    if (!this.gateway.isOn) return { state: 'clear', uncertain: NOBODY };
    const open = `stripe_tasks AS task WHERE done_at IS NULL AND ${OF_THIS_MODE[this.gateway.livemode ? 'live' : 'test']}
      AND ${withGifts ? 'true' : 'NOT has_no_customer'}`;
    const counts = giveUpOnFailed ? 'attempts = 0' : 'true';
    const [{ waiting, aboutAnyone, failed, isDown }] = await manager.query<
      [Record<'waiting' | 'aboutAnyone' | 'failed' | 'isDown', boolean | null>]
    >(
      `SELECT bool_or(${counts}) AS waiting, bool_or(${counts} AND customer_id IS NULL) AS "aboutAnyone",
         bool_or(attempts > 0) AS failed, bool_or(attempts > 0 AND object = 'account') AS "isDown"
       FROM ${open}`,
    );
    if (!waiting) return { state: 'clear', uncertain: NOBODY };
    // The reconciliation, a refund or a dispute names no customer until Stripe has answered.
    const named = aboutAnyone ? '' : `WHERE customer_id IN (SELECT customer_id FROM ${open} AND ${counts})`;
    return {
      state: failed ? 'failing' : 'taking-in',
      uncertain: `SELECT person_id FROM (${SUBSCRIBERS}) AS subscribers ${named}`,
      isDown: isDown === true,
    };
  }
}
