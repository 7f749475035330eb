import { Body, Controller, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import { leavingAnswers, type LeavingAnswer } from '../../club/leaving.js';
import { fieldLimits } from '../../club/text.js';
import { failure, success } from '../../club/toasts.js';
import { LeavingQuestion } from '../../memberships/reasons/leaving-question.service.js';
import { Public } from '../../web/access.guard.js';
import { page, redirect, type Answer } from '../../web/answers.js';
import { OneOf, Text } from '../../web/forms/fields.js';
import { Form } from '../../web/forms/form.decorator.js';
import { Hidden } from '../../web/forms/seen.js';
import { MemberLinks } from './member-links.service.js';

const thanks = success('Thank you', 'That helps us do better.');
const notAsked = failure('Nothing changed', 'We have your answer already, or your subscription will renew.');

class ReasonDto {
  @Hidden()
  token!: string;

  @OneOf(Object.keys(leavingAnswers), 'Please choose a reason')
  reason!: LeavingAnswer;

  @Text('Your note', { max: fieldLimits.longText, optional: true, multiline: true })
  comment!: string;
}

/** The question for a member who has canceled. */
@Public()
@Controller('membership')
export class LeavingController {
  constructor(
    private readonly links: MemberLinks,
    private readonly question: LeavingQuestion,
  ) {}

  @Post('reason')
  @Form({ page: ({ token }) => page('membership/reason', { token }) })
  async answer(@Body() { token, reason, comment }: ReasonDto, @Req() request: Request): Promise<Answer> {
    const person = await this.links.whoPosted('membership', token, request);
    const isTaken = await this.question.answer(person.id, reason, comment);
    return redirect(
      token ? this.links.pathTo('membership', person) : '/membership',
      isTaken ? thanks : notAsked,
    );
  }
}
