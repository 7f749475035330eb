import { Body, Controller, Get, Post, Query, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { deadLink } from '../../club/errors.js';
import { success } from '../../club/toasts.js';
import { Public } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { Cookies } from '../../web/cookies.service.js';
import { Form, SignedLink } from '../../web/forms/form.decorator.js';
import { LinkDto } from '../fields.js';
import { PasswordRules } from '../passwords/password-rules.service.js';
import { SignInFlow } from '../sign-in/sign-in-flow.js';
import type { SignUp } from './sign-up.entity.js';
import { SignUps } from './sign-ups.service.js';

const confirmed = success('Email confirmed', 'Your account is ready, and you are signed in.');

@Public()
@SignedLink()
@Controller('auth/confirmation')
export class SignUpConfirmationController {
  constructor(
    private readonly signUps: SignUps,
    private readonly rules: PasswordRules,
    private readonly signInFlow: SignInFlow,
    private readonly cookies: Cookies,
  ) {}

  @Get()
  async show(@Query('token') token: string, @Req() request: Request): Promise<Answer> {
    const signUp = (await this.signUps.findByToken(token)) ?? deadLink('sign-up');
    const asksPassword = !this.cameFrom(request, signUp);
    return page('auth/confirmation', { token, email: signUp.email, asksPassword });
  }

  @Post()
  @Form({
    page: ({ token = '', username: email = '' }) =>
      page('auth/confirmation', { token, email, asksPassword: true }),
  })
  async confirm(
    @Body() { token, password }: LinkDto,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Answer> {
    const signUp = (await this.signUps.findByToken(token)) ?? deadLink('sign-up');
    const keepsPassword = password === '' && this.cameFrom(request, signUp);
    const passwordHash = keepsPassword ? signUp.passwordHash : await this.rules.accept(password, 'member');
    const account = (await this.signUps.confirm(signUp, passwordHash)) ?? deadLink('sign-up');
    this.cookies.take(request, response, 'signup');
    return this.signInFlow.begin(request, response, account, { toast: confirmed, home: '/account' });
  }

  /** Anywhere else, the password on record may be a stranger's. */
  private cameFrom(request: Request, { browserKey }: SignUp): boolean {
    return this.cookies.read(request, 'signup') === browserKey;
  }
}
