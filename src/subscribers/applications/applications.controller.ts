import { Body, Controller, Get, Post } from '@nestjs/common';
import { toasts } from '../../club/toasts.js';
import { Public } from '../../web/access.guard.js';
import { page, received, sharedPage, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { ApplicationDto } from './application.dto.js';
import { Applying } from './applying.service.js';

@Public()
@Controller('applications')
export class ApplicationsController {
  constructor(private readonly applying: Applying) {}

  /** For someone who comes back to the address that a failed post left in their browser. */
  @Get()
  blank(): Answer {
    return sharedPage('applications/form', {});
  }

  @Post()
  @Form({ page: () => page('applications/form', {}) })
  async create(@Body() form: ApplicationDto): Promise<Answer> {
    await this.applying.submit(form);
    return received('/#restaurants', toasts.applicationReceived, form.email);
  }
}
