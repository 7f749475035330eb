import { Body, Controller, Get, Post, Query, Req, type StreamableFile } from '@nestjs/common';
import type { Request } from 'express';
import { withMinimumDuration } from '../auth/minimum-duration.js';
import { spentLink } from '../auth/spent-link.js';
import { success } from '../club/toasts.js';
import { PersonLinks } from '../people/person-links.service.js';
import { Public } from '../web/access.guard.js';
import { page, received, sharedPage, type Answer } from '../web/answers.js';
import { EmailDto } from '../web/forms/email.dto.js';
import { Form, SignedLink } from '../web/forms/form.decorator.js';
import { OwnData } from './own-data.service.js';

const asked = success('Request received', 'If we know that address, check your email for a link.');

/** Downloading or erasing all of one's data with no account, by a link that lasts an hour. */
@Public()
@Controller('my-data')
export class MyDataController {
  constructor(
    private readonly links: PersonLinks,
    private readonly data: OwnData,
  ) {}

  @Get()
  blank(): Answer {
    return sharedPage('account/my-data-request', {});
  }

  /** The answer is the same for every address, so the form doesn't reveal who the club knows. */
  @Post()
  @Form({ page: () => page('account/my-data-request', {}) })
  async ask(@Body() { email }: EmailDto): Promise<Answer> {
    await withMinimumDuration(() => this.links.mailFreshLink(email));
    return received('/my-data', asked, email);
  }

  @Get('choices')
  async show(@Query('token') token: string, @Req() request: Request): Promise<Answer> {
    const person = await this.links.findByToken('person', token);
    if (!person) return spentLink(request, 'person');
    return page('account/my-data', {
      token,
      email: person.email,
      holdings: await this.data.holdings(person),
    });
  }

  @Get('download')
  async download(@Query('token') token: unknown, @Req() request: Request): Promise<Answer | StreamableFile> {
    const person = await this.links.findByToken('person', token);
    return person ? this.data.download(person) : spentLink(request, 'person');
  }

  @Post('erasure')
  @SignedLink()
  async erase(@Body('token') token: unknown, @Req() request: Request): Promise<Answer> {
    const person = await this.links.findByToken('person', token);
    return person ? this.data.erase(person) : spentLink(request, 'person');
  }
}
