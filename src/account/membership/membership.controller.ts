import { Body, Controller, Get, Post, Query, Req } from '@nestjs/common';
import type { Request } from 'express';
import { withMinimumDuration } from '../../auth/minimum-duration.js';
import { failure, success } from '../../club/toasts.js';
import { Log } from '../../config/log.js';
import { Settings } from '../../config/settings.js';
import { History } from '../../memberships/history/history.service.js';
import { LeavingQuestion } from '../../memberships/reasons/leaving-question.service.js';
import { Skips } from '../../memberships/skips.service.js';
import { Cancellations } from '../../memberships/stripe/cancellations.service.js';
import { StripeFailure } from '../../memberships/stripe/stripe-gateway.service.js';
import { MembershipSummaries } from '../../memberships/summaries.service.js';
import { Public } from '../../web/access.guard.js';
import { accountPage, page, received, redirect, refusal, type Answer } from '../../web/answers.js';
import { EmailDto } from '../../web/forms/email.dto.js';
import { Form } from '../../web/forms/form.decorator.js';
import { unchanged } from './breaks.controller.js';
import { MemberLinks } from './member-links.service.js';

const asked = success('Request received', 'If that address has a membership, check your email for a link.');
const kept = {
  undone: success('Glad you’re staying', 'Your subscription will renew as before.'),
  noted: success('Glad you’re staying', 'Your subscription will renew. This page will show it shortly.'),
  'not-canceled': unchanged,
  'on-hold': failure(
    'Still canceled',
    'We are checking our records. Please try again later, or write to us.',
  ),
};
const stripeIsDown = failure(
  'We could not confirm that',
  'Stripe, which takes our payments, is not answering. Please try again in a few minutes.',
);

/** A member's own page, which needs no account. */
@Public()
@Controller('membership')
export class MembershipController {
  constructor(
    private readonly links: MemberLinks,
    private readonly skips: Skips,
    private readonly summaries: MembershipSummaries,
    private readonly history: History,
    private readonly cancellations: Cancellations,
    private readonly question: LeavingQuestion,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  @Get()
  async show(@Query('token') token: string | undefined, @Req() request: Request): Promise<Answer> {
    if (!token && !request.viewer) return this.blank();
    const person = await this.links.whose('membership', token, request.viewer);
    const plansPath = this.links.pathTo('plans', person);
    const summary = await this.summaries.of(person.id);
    if (!summary) return redirect(plansPath);
    const history = await this.history.of(person.id);
    return (token ? page : accountPage)('membership/membership', {
      token,
      email: person.email,
      summary,
      skips: await this.skips.choices(person.id),
      history: history.map((line) => ({ ...line, reason: undefined })),
      asksWhy: await this.question.isOpenFor(person.id),
      plansPath: this.settings.stripe && plansPath,
      isSignedIn: request.viewer?.personId === person.id,
    });
  }

  /** The answer is the same for every address, so the form doesn't reveal who is a member. */
  @Post()
  @Form({ page: () => page('auth/link-request', { action: '/membership' }) })
  async askForLink(@Body() { email }: EmailDto): Promise<Answer> {
    await withMinimumDuration(() => this.links.mailTo(email));
    return received('/membership/link', asked, email);
  }

  @Get('link')
  blank(): Answer {
    return page('auth/link-request', { action: '/membership' });
  }

  /** Undoes a cancellation. */
  @Post('renewal')
  async keep(@Body('token') token: unknown, @Req() request: Request): Promise<Answer> {
    const person = await this.links.whoPosted('membership', token, request);
    try {
      const outcome = await this.cancellations.undo(person.id);
      return redirect(token ? this.links.pathTo('membership', person) : '/membership', kept[outcome]);
    } catch (err) {
      if (!(err instanceof StripeFailure)) throw err;
      this.log.warn('Could not undo a cancellation', { err });
      return refusal(503, stripeIsDown);
    }
  }
}
