import { Body, Controller, Get, Post, Query, type StreamableFile } from '@nestjs/common';
import { withMinimumDuration } from '../auth/minimum-duration.js';
import { deadLink } from '../club/errors.js';
import { success } from '../club/toasts.js';
import { Erasures } from '../people/erasures.service.js';
import { PersonLinks } from '../people/person-links.service.js';
import { PersonRecords } from '../people/person-records.service.js';
import type { Person } from '../people/person.entity.js';
import { Public } from '../web/access.guard.js';
import { page, received, sharedPage, type Answer } from '../web/answers.js';
import { EmailDto } from '../web/forms/email.dto.js';
import { Form, SignedLink } from '../web/forms/form.decorator.js';
import { erased, wholeDownload } from './own-data.js';

const asked = success('Request received', 'If we know that address, check your email for a link.');

/** Downloading or erasing all of one's data with no account, by a link that lasts an hour. */
@Public()
@Controller('my-data')
export class MyDataController {
  constructor(
    private readonly links: PersonLinks,
    private readonly records: PersonRecords,
    private readonly erasures: Erasures,
  ) {}

  @Get()
  blank(): Answer {
    return sharedPage('auth/link-request', { action: '/my-data' });
  }

  /** The answer is the same for every address, so the form doesn't reveal who the club knows. */
  @Post()
  @Form({ page: () => page('auth/link-request', { action: '/my-data' }) })
  async ask(@Body() { email }: EmailDto): Promise<Answer> {
    await withMinimumDuration(() => this.links.mailFreshLink(email));
    return received('/my-data', asked, email);
  }

  @Get('choices')
  async show(@Query('token') token: string): Promise<Answer> {
    const person = await this.whose(token);
    return page('account/my-data', {
      token,
      email: person.email,
      holdings: await this.records.holdings(person),
    });
  }

  @Get('download')
  async download(@Query('token') token: unknown): Promise<StreamableFile> {
    return wholeDownload(await this.records.export(await this.whose(token)));
  }

  @Post('erasure')
  @SignedLink()
  async erase(@Body('token') token: unknown): Promise<Answer> {
    await this.erasures.erase(await this.whose(token));
    return erased;
  }

  private async whose(token: unknown): Promise<Person> {
    return (await this.links.findByToken('person', token)) ?? deadLink('person');
  }
}
