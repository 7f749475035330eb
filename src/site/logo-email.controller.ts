import { Body, Controller, Get, Post } from '@nestjs/common';
import { toasts } from '../club/toasts.js';
import { Public } from '../web/access.guard.js';
import { page, received, sharedPage, type Answer } from '../web/answers.js';
import { EmailDto } from '../web/forms/email.dto.js';
import { Form } from '../web/forms/form.decorator.js';
import { LogoEmails } from './logo-email.service.js';

@Public()
@Controller('logo-email')
export class LogoEmailController {
  constructor(private readonly logoEmails: LogoEmails) {}

  /** For someone who comes back to the address that a failed post left in their browser. */
  @Get()
  blank(): Answer {
    return sharedPage('site/logo-email', {});
  }

  @Post()
  @Form({ page: () => page('site/logo-email', {}), saveFailed: toasts.logoFailed })
  async create(@Body() { email }: EmailDto): Promise<Answer> {
    await this.logoEmails.send(email);
    return received('/', toasts.logoSent(email));
  }
}
