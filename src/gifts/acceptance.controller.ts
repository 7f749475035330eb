import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { deadLink } from '../club/errors.js';
import { Links } from '../links/links.service.js';
import { dayInWords } from '../memberships/dates.js';
import { PackageDates } from '../memberships/due/package-dates.service.js';
import { Standings } from '../memberships/standings.service.js';
import { MembershipSummaries } from '../memberships/summaries.service.js';
import { Public } from '../web/access.guard.js';
import { page, redirect, type Answer } from '../web/answers.js';
import { SignedLink } from '../web/forms/form.decorator.js';
import { GiftViews } from './gift-views.service.js';
import { Gifts } from './gifts.service.js';

/** Behind the link in the recipient's mail. Only its button accepts. Such mail gets shown around, so it opens no membership. */
@Public()
@SignedLink()
@Controller('gift/acceptance')
export class GiftAcceptanceController {
  constructor(
    private readonly gifts: Gifts,
    private readonly views: GiftViews,
    private readonly standings: Standings,
    private readonly packageDates: PackageDates,
    private readonly summaries: MembershipSummaries,
    private readonly links: Links,
  ) {}

  @Get()
  async show(@Query('token') token: string): Promise<Answer> {
    const link = this.links.verify('gift-acceptance', token) ?? deadLink('gift-acceptance');
    const gift = await this.gifts.find(link.id);
    if (!gift?.recipientId || gift.recipientLinkVersion !== link.version || gift.withdrawnAt)
      deadLink('gift-acceptance');
    const { standing } = await this.standings.of(gift.recipientId);
    const nextPackage = gift.acceptedAt
      ? (await this.summaries.of(gift.recipientId))?.nextPackage
      : dayInWords(await this.packageDates.ifPaidNow(gift.recipientId));
    return page('gifts/acceptance', {
      token,
      certificate: await this.views.certificate(gift),
      isAccepted: gift.acceptedAt !== null,
      isPaused: standing === 'paused',
      nextPackage: standing === 'paused' ? undefined : nextPackage,
    });
  }

  @Post()
  async accept(@Body('token') token: unknown): Promise<Answer> {
    const link = this.links.verify('gift-acceptance', token) ?? deadLink('gift-acceptance');
    await this.gifts.accept(link);
    return redirect(this.links.path('gift-acceptance', link));
  }
}
