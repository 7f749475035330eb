import { Body, Controller, Get, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { failure, toasts } from '../../club/toasts.js';
import { Public } from '../../web/access.guard.js';
import { page, redirect, refusal, type Answer } from '../../web/answers.js';
import { clientOf } from '../../web/client-address.js';
import { Form } from '../../web/forms/form.decorator.js';
import { Sessions } from '../sessions/sessions.service.js';
import { SignInFlow } from '../sign-in/sign-in-flow.js';
import { CodeDto } from './code.dto.js';
import { SecondFactor } from './second-factor.service.js';

const WRONG_RECOVERY_CODE =
  'That recovery code is wrong, or has been used already. Each works only once, so try another from your list.';
const WRONG = 'That code is wrong, or has been used already. Try the next one that your app shows.';
const lapsed = failure('Please sign in again', 'The code has to follow your password within a few minutes.');

/** The second step of signing in. */
@Public()
@Controller('auth/second-factor')
export class ChallengeController {
  constructor(
    private readonly sessions: Sessions,
    private readonly secondFactor: SecondFactor,
    private readonly signInFlow: SignInFlow,
  ) {}

  @Get()
  async show(@Req() request: Request): Promise<Answer> {
    return (await this.sessions.awaitingCode(request)) ? page('auth/second-factor', {}) : redirect('/auth');
  }

  @Post()
  @Form({ page: () => page('auth/second-factor', {}), invalidTitle: 'Error' })
  async answer(
    @Body() { code }: CodeDto,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Answer> {
    const account = await this.sessions.awaitingCode(request);
    if (!account) return request.viewer ? redirect('/', toasts.signedIn) : redirect('/auth', lapsed);
    if (!(await this.secondFactor.spend(account, code, clientOf(request)))) {
      const why = /^\d+$/.test(code) ? WRONG : WRONG_RECOVERY_CODE;
      return refusal(422, toasts.signInRefused(why), { code: why });
    }
    return this.signInFlow.begin(request, response, account, { toast: toasts.signedIn, gaveCode: true });
  }
}
