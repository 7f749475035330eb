import { Controller, Get, Query, Req } from '@nestjs/common';
import type { Request } from 'express';
import { Log } from '../../config/log.js';
import { Settings } from '../../config/settings.js';
import { Portal } from '../../memberships/stripe/portal.service.js';
import { RenewalReminders } from '../../memberships/stripe/renewal-reminders.service.js';
import { StripeFailure } from '../../memberships/stripe/stripe-gateway.service.js';
import { MembershipSummaries } from '../../memberships/summaries.service.js';
import type { Person } from '../../people/person.entity.js';
import { Public } from '../../web/access.guard.js';
import { page, redirect, sharedPage, type Answer } from '../../web/answers.js';
import { MemberLinks } from './member-links.service.js';

/** "Customer Portal". It shows cards and invoices, so a link that lasts does not open it. */
@Public()
@Controller()
export class PortalController {
  constructor(
    private readonly links: MemberLinks,
    private readonly portal: Portal,
    private readonly summaries: MembershipSummaries,
    private readonly reminders: RenewalReminders,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  @Get('customer-portal')
  async forViewer(@Req() { viewer }: Request): Promise<Answer> {
    const { customerPortalUrl, stripe } = this.settings;
    const person = stripe && viewer && (await this.links.whose('portal', undefined, viewer));
    const own = person && (await this.open(person));
    if (own) return own;
    if (customerPortalUrl) return redirect(customerPortalUrl);
    if (!stripe) return sharedPage('site/customer-portal', {});
    return person
      ? page('membership/notice', { notice: 'no-billing' })
      : page('auth/link-request', { action: '/membership' });
  }

  @Get('membership/portal')
  async byLink(@Query('token') token: unknown): Promise<Answer> {
    const person = await this.links.whose('portal', token);
    return (await this.open(person)) ?? redirect('/customer-portal');
  }

  /** The button in the mail about a failed renewal. Once there is nothing to pay, it leads to the membership. */
  @Get('membership/card')
  async toChangeCard(@Query('token') token: unknown): Promise<Answer> {
    const person = await this.links.whose('failed-renewal', token);
    const portal = (await this.summaries.of(person.id))?.isUnpaid && (await this.open(person));
    return portal || redirect(this.links.pathTo('membership', person));
  }

  /** The button in the reminder of a renewal. Once that has passed, it leads to the membership. */
  @Get('membership/billing')
  async beforeRenewal(@Query('token') token: unknown): Promise<Answer> {
    const person = await this.links.whose('coming-renewal', token);
    const portal = (await this.reminders.isComing(person.id)) && (await this.open(person));
    return portal || redirect(this.links.pathTo('membership', person));
  }

  /** Null for someone who has never subscribed. */
  private async open(person: Person): Promise<Answer | null> {
    try {
      const url = await this.portal.open(person);
      return url ? redirect(url) : null;
    } catch (err) {
      if (!(err instanceof StripeFailure)) throw err;
      this.log.warn('Could not open the customer portal', { err });
      return page(
        'membership/notice',
        { notice: 'portal-down', next: this.links.pathTo('membership', person) },
        503,
      );
    }
  }
}
