import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { LongWork } from '../../jobs/long-work.service.js';
import { StripeReads } from '../../memberships/stripe/moves/stripe-reads.service.js';
import { MemberImports } from '../members/member-imports.service.js';

const STRIPE_READ_WORK = 'stripe-read';

/** Has a worker read the Stripe account, and makes of it a draft of members as of any sheet. */
@Injectable()
export class StripeImports {
  constructor(
    private readonly reads: StripeReads,
    private readonly longWork: LongWork,
    members: MemberImports,
  ) {
    longWork.register(STRIPE_READ_WORK, () =>
      reads.readOn((transaction, copy) =>
        members.draft(transaction, 'stripe', { name: 'Stripe', bytes: Buffer.from(JSON.stringify(copy)) }),
      ),
    );
  }

  /** Gives the read's id. A second press of the button joins the first. */
  async begin(transaction: EntityManager): Promise<string> {
    const id = await this.reads.begin(transaction);
    await this.longWork.request(transaction, STRIPE_READ_WORK);
    return id;
  }
}
