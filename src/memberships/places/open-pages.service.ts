import { Injectable } from '@nestjs/common';
import { DataSource, IsNull } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { Log } from '../../config/log.js';
import { mailedAbout } from '../../mail/outbox-mail.entity.js';
import { Membership } from '../membership.entity.js';
import { OPEN_INVITATIONS } from '../standings.js';
import { Checkout } from '../stripe/checkout.service.js';
import { StripeFailure } from '../stripe/stripe-gateway.service.js';

/** Those who are no members and could still pay, on a page at Stripe or for a place that is kept: `person_id`. */
export const MAY_PAY = `SELECT person_id FROM memberships
  WHERE person_id IS NOT NULL AND (place_kept_until IS NOT NULL OR (since IS NULL AND checkout_id IS NOT NULL))`;

/** Those of them who have no claim to a place at the time `$1`. */
const UNCLAIMED = `${MAY_PAY}
  AND (place_kept_until IS NULL OR place_kept_until <= $1)
  AND person_id NOT IN (${mailedAbout('membership-place-free', 'waiting')})
  AND NOT EXISTS (SELECT FROM (${OPEN_INVITATIONS}) AS open WHERE open.person_id = memberships.person_id)`;

/** A place stays taken until its holder's Checkout page is closed, so that nobody pays for one that has passed on. */
@Injectable()
export class OpenPages {
  constructor(
    private readonly database: DataSource,
    private readonly checkout: Checkout,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Gives false when the page was paid, and while Stripe does not answer. */
  async close(personId: string, page: string | null): Promise<boolean> {
    try {
      return !page || (await this.checkout.closeUnlessPaid(personId, page)) === 'closed';
    } catch (err) {
      if (!(err instanceof StripeFailure)) throw err;
      this.log.warn('Could not ask Stripe whether an invitation was paid for', { err });
      return false;
    }
  }

  /** Frees the places of invitees who left the waitlist, and of former members whose week is up. */
  async closeUnclaimed(): Promise<void> {
    const rows = await this.database.query<{ person_id: string }[]>(UNCLAIMED, [this.clock.now()]);
    for (const { person_id: personId } of rows) {
      const page = await this.checkout.lastPageOf(personId);
      if (!(await this.close(personId, page))) continue;
      await this.database.manager.update(
        Membership,
        { personId, checkoutId: page ?? IsNull() },
        { checkoutId: null, placeKeptUntil: null },
      );
    }
  }
}
