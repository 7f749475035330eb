import { Body, Controller, Get, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { success, toasts } from '../../club/toasts.js';
import { Public } from '../../web/access.guard.js';
import { page, received, sharedPage, type Answer } from '../../web/answers.js';
import { Cookies } from '../../web/cookies.service.js';
import { EmailDto } from '../../web/forms/email.dto.js';
import { Form } from '../../web/forms/form.decorator.js';
import { arrivalOf } from '../../web/request-arrival.js';
import { PasswordRules } from '../passwords/password-rules.service.js';
import { authForm, authPage } from '../sign-in/auth-page.js';
import { withMinimumDuration } from '../minimum-duration.js';
import { SignUpDto } from './sign-up.dto.js';
import { SignUps } from './sign-ups.service.js';

const resent = success('Request received', 'If that address has signed up, check your email for a new link.');

@Public()
@Controller('auth')
export class SignUpController {
  constructor(
    private readonly signUps: SignUps,
    private readonly rules: PasswordRules,
    private readonly cookies: Cookies,
  ) {}

  @Get('sign-up')
  show(@Req() request: Request): Answer {
    return authPage(request, 'sign-up');
  }

  @Post('sign-up')
  @Form(authForm('sign-up'))
  async signUp(
    @Body() { email, password }: SignUpDto,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Answer> {
    const passwordHash = await this.rules.accept(password, 'member', { weak: toasts.signUpRefused });
    this.cookies.set(response, 'signup', await this.signUps.begin(email, passwordHash, arrivalOf(request)));
    return received('/auth/sign-up', toasts.signedUp, email);
  }

  @Get('resend-confirmation')
  lost(): Answer {
    return sharedPage('auth/link-request', { action: '/auth/resend-confirmation' });
  }

  @Post('resend-confirmation')
  @Form({ page: () => page('auth/link-request', { action: '/auth/resend-confirmation' }) })
  async resend(@Body() { email }: EmailDto): Promise<Answer> {
    await withMinimumDuration(() => this.signUps.resend(email));
    return received('/auth/resend-confirmation', resent, email);
  }
}
