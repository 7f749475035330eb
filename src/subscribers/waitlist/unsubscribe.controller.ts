import { Controller, Get, Post, Query, Req } from '@nestjs/common';
import type { Request } from 'express';
import { Links } from '../../links/links.service.js';
import { Public } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { SignedLink } from '../../web/forms/form.decorator.js';
import { deadLink } from './link-pages.js';
import { NewsConsent } from './news-consent.service.js';

@Public()
@SignedLink()
@Controller('waitlist/unsubscribe')
export class UnsubscribeController {
  constructor(
    private readonly news: NewsConsent,
    private readonly links: Links,
  ) {}

  @Get()
  show(@Query('token') token: unknown, @Req() request: Request): Answer {
    const link = this.links.verify('unsubscribe', token);
    return link
      ? page('waitlist/unsubscribe', { action: this.links.path('unsubscribe', link) })
      : deadLink(request);
  }

  /** RFC 8058: a mail provider posts to the link itself, with any body, and must get no redirect. */
  @Post()
  async unsubscribe(@Query('token') token: unknown, @Req() request: Request): Promise<Answer> {
    const link = this.links.verify('unsubscribe', token);
    if (!link) return deadLink(request);
    await this.news.unsubscribe(link.id);
    return page('waitlist/unsubscribed', {});
  }
}
