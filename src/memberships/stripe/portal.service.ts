import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { linkSubjectOf, Links } from '../../links/links.service.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import type { Person } from '../../people/person.entity.js';
import { Standings } from '../standings.service.js';
import { portalConfiguration } from './catalog.js';
import { StripeGateway } from './stripe-gateway.service.js';
import { StripeSubscription } from './stripe-subscription.entity.js';

/** Stripe's customer portal, where a member changes their card or plan, or cancels. */
@Injectable()
export class Portal {
  constructor(
    private readonly database: DataSource,
    private readonly gateway: StripeGateway,
    private readonly standings: Standings,
    private readonly links: Links,
    private readonly offer: CurrentOffer,
  ) {}

  /**
   * The address of the person's own session, or null when they have never subscribed.
   * @throws StripeFailure
   */
  async open(person: Person): Promise<string | null> {
    const { subscriptionId } = await this.standings.of(person.id);
    if (!this.gateway.isOn || !subscriptionId) return null;
    const { customerId } = await this.database.manager.findOneByOrFail(StripeSubscription, {
      id: subscriptionId,
    });
    const { url } = await this.gateway.callForVisitor(async (stripe) =>
      stripe.billingPortal.sessions.create({
        customer: customerId,
        configuration: await portalConfiguration(stripe, this.offer.now),
        return_url: this.links.url('membership', linkSubjectOf(person)),
      }),
    );
    return url;
  }
}
