import { Body, Controller, Get, HttpCode, Post, Req, Res, type StreamableFile } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Sessions } from '../auth/sessions/sessions.service.js';
import { SignedOut } from '../club/errors.js';
import { Erasures } from '../people/erasures.service.js';
import { People } from '../people/people.service.js';
import { PersonRecords } from '../people/person-records.service.js';
import type { Person } from '../people/person.entity.js';
import { page, type Answer } from '../web/answers.js';
import { Form } from '../web/forms/form.decorator.js';
import { CurrentViewer, type Viewer } from '../web/viewer.js';
import { ProofDto } from './account.dto.js';
import { OwnAccount, ownEmail } from './own-account.service.js';
import { erased, wholeDownload } from './own-data.js';

/** Downloading or erasing all of one's data while signed in. Each takes the password. */
@Controller('account')
export class WholeDataController {
  constructor(
    private readonly own: OwnAccount,
    private readonly records: PersonRecords,
    private readonly erasures: Erasures,
    private readonly people: People,
    private readonly sessions: Sessions,
  ) {}

  @Get('download')
  askToDownload(@Req() request: Request): Answer {
    return page('account/download', ownEmail(request));
  }

  @Post('download')
  @HttpCode(200)
  @Form({ page: (_, request) => page('account/download', ownEmail(request)) })
  async download(@Body() { password }: ProofDto, @Req() request: Request): Promise<StreamableFile> {
    const person = await this.personOf(await this.own.proved(request, password));
    return wholeDownload(await this.records.export(person));
  }

  @Get('erasure')
  async askToErase(@CurrentViewer() viewer: Viewer): Promise<Answer> {
    const holdings = await this.records.holdings(await this.personOf(viewer));
    return page('account/erasure', { email: viewer.email, holdings });
  }

  @Post('erasure')
  @Form({ page: (_, request) => page('account/erasure', ownEmail(request)) })
  async erase(
    @Body() { password }: ProofDto,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Answer> {
    await this.erasures.erase(await this.personOf(await this.own.proved(request, password)));
    await this.sessions.end(request, response);
    return erased;
  }

  private async personOf({ personId }: { personId: string }): Promise<Person> {
    const person = await this.people.find(personId);
    if (!person) throw new SignedOut();
    return person;
  }
}
