import { Body, Controller, Get, Post, Query, Req } from '@nestjs/common';
import type { Request } from 'express';
import { planFrom } from '../../club/plans.js';
import { success } from '../../club/toasts.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { Public } from '../../web/access.guard.js';
import { page, received, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { arrivalOf } from '../../web/request-arrival.js';
import { Joining } from './joining.service.js';
import { JoinDto } from './waitlist.dto.js';

@Public()
@Controller('waitlist')
export class JoiningController {
  constructor(
    private readonly joining: Joining,
    private readonly offer: CurrentOffer,
  ) {}

  /** Where a plan's button leads when scripts are off. */
  @Get()
  blank(@Query('plan') plan: unknown, @Req() request: Request): Answer {
    return page('waitlist/join', {
      planId: planFrom(this.offer.now.plans, plan).id,
      arrival: arrivalOf(request),
    });
  }

  /** The answer is the same for every address, so the form doesn't reveal who is on the list. */
  @Post()
  @Form({
    page: ({ plan }, request) => page('waitlist/join', { planId: plan, arrival: arrivalOf(request) }),
  })
  async join(@Body() form: JoinDto, @Req() request: Request): Promise<Answer> {
    await this.joining.join(form, arrivalOf(request));
    const toast = success('Almost there!', 'Check your email for the link that saves your place.');
    return received('/#waitlist-form', toast, form.email);
  }
}
