import { Body, Controller, Get, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { SessionState } from '../../../views/shell.js';
import { Outage } from '../../club/errors.js';
import { toasts } from '../../club/toasts.js';
import { Public } from '../../web/access.guard.js';
import { page, redirect, refusal, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { unlessBusy } from '../passwords/hashing.js';
import { Sessions } from '../sessions/sessions.service.js';
import { authForm, authPage } from './auth-page.js';
import { SignInFlow } from './sign-in-flow.js';
import { PasswordStrategy } from './password.strategy.js';
import { SignInDto } from './sign-in.dto.js';

/** The same words whether the address is unknown, unconfirmed, or has another password. */
const REFUSED =
  'That email and password don’t match a confirmed account. You can reset your password, or ask for a new confirmation email.';

@Public()
@Controller('auth')
export class SignInController {
  constructor(
    private readonly strategy: PasswordStrategy,
    private readonly signInFlow: SignInFlow,
    private readonly sessions: Sessions,
  ) {}

  @Get()
  show(@Req() request: Request): Answer {
    return authPage(request, 'sign-in');
  }

  /** For someone who comes back to the address that a failed post left in their browser. */
  @Get('sign-in')
  again(): Answer {
    return redirect('/auth');
  }

  @Post('sign-in')
  @Form(authForm('sign-in'))
  async signIn(
    @Body() form: SignInDto,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Answer> {
    const account = await unlessBusy(() => this.strategy.accountFor(request, response, form));
    if (!account) return refusal(422, toasts.signInRefused(REFUSED));
    return this.signInFlow.begin(request, response, account, { toast: toasts.signedIn });
  }

  @Post('sign-out')
  @Form({ page: () => page('auth/sign-out', {}), saveFailed: toasts.signOutFailed })
  async signOut(@Req() request: Request, @Res({ passthrough: true }) response: Response): Promise<Answer> {
    await this.sessions.end(request, response);
    return redirect('/', toasts.signedOut);
  }

  /** What an open tab asks when another tab reports a different role or account. */
  @Get('session')
  session(@Req() { viewer, viewerUnknown }: Request): SessionState {
    if (viewerUnknown) throw new Outage();
    return { role: viewer?.role ?? 'visitor', accountId: viewer?.id };
  }
}
