import { Controller, Get, Post, Query } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { deadLink } from '../club/errors.js';
import { Links } from '../links/links.service.js';
import { Public } from '../web/access.guard.js';
import { page, type Answer } from '../web/answers.js';
import { SignedLink } from '../web/forms/form.decorator.js';
import { Unsubscribes } from './unsubscribes.service.js';

/** Serves every audience. Its path says `waitlist` because links that were already mailed do. */
@Public()
@SignedLink()
@Controller('waitlist/unsubscribe')
export class UnsubscribeController {
  constructor(
    private readonly unsubscribes: Unsubscribes,
    private readonly links: Links,
  ) {}

  @Get()
  async show(@Query('token') token: unknown, @Query('letter') letter: unknown): Promise<Answer> {
    const letterId = letterIdIn(letter);
    const link = this.links.verify('unsubscribe', token) ?? deadLink('waitlist');
    return page('waitlist/unsubscribe', {
      action: this.links.path('unsubscribe', link) + (letterId ? `&letter=${letterId}` : ''),
      list: await this.unsubscribes.listOf(link.id),
    });
  }

  /** RFC 8058: a mail provider posts to the link itself, with any body, and must get no redirect. */
  @Post()
  async unsubscribe(@Query('token') token: unknown, @Query('letter') letter: unknown): Promise<Answer> {
    const link = this.links.verify('unsubscribe', token) ?? deadLink('waitlist');
    return page('waitlist/unsubscribed', {
      list: await this.unsubscribes.unsubscribe(link.id, letterIdIn(letter)),
    });
  }
}

/** The id stands at the link's end, where a tracker or a sentence may have added to it. */
function letterIdIn(parameter: unknown): string | undefined {
  const id = typeof parameter === 'string' ? parameter.slice(0, 36) : undefined;
  return isUUID(id) ? id : undefined;
}
