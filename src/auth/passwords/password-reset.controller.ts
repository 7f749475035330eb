import { Body, Controller, Get, Post, Query, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { deadLink } from '../../club/errors.js';
import { success } from '../../club/toasts.js';
import { Public } from '../../web/access.guard.js';
import { page, received, sharedPage, type Answer } from '../../web/answers.js';
import { clientOf } from '../../web/client-address.js';
import { EmailDto } from '../../web/forms/email.dto.js';
import { Form, SignedLink } from '../../web/forms/form.decorator.js';
import { LinkDto } from '../fields.js';
import { SignInFlow } from '../sign-in/sign-in-flow.js';
import { SignUps } from '../sign-up/sign-ups.service.js';
import { withMinimumDuration } from '../minimum-duration.js';
import { PasswordRules } from './password-rules.service.js';
import { Passwords } from './passwords.service.js';

const asked = success('Request received', 'If that address has an account, check your email for a link.');
const saved = success('Password saved', 'You are signed in here, and signed out everywhere else.');

@Public()
@Controller('auth')
export class PasswordResetController {
  constructor(
    private readonly passwords: Passwords,
    private readonly rules: PasswordRules,
    private readonly signUps: SignUps,
    private readonly signInFlow: SignInFlow,
  ) {}

  @Get('forgot-password')
  forgotten(): Answer {
    return sharedPage('auth/link-request', { action: '/auth/forgot-password' });
  }

  @Post('forgot-password')
  @Form({ page: () => page('auth/link-request', { action: '/auth/forgot-password' }) })
  async ask(@Body() { email }: EmailDto): Promise<Answer> {
    // Someone who never confirmed has no password to reset. The confirmation link is their way in.
    await withMinimumDuration(
      async () => (await this.passwords.mailResetLink(email)) || this.signUps.resend(email),
    );
    return received('/auth/forgot-password', asked, email);
  }

  @Get('reset-password')
  @SignedLink()
  async show(@Query('token') token: string): Promise<Answer> {
    const account = (await this.passwords.findByToken(token)) ?? deadLink('reset');
    return page('auth/reset-password', { token, email: account.email, role: account.role });
  }

  @Post('reset-password')
  @SignedLink()
  @Form({
    page: ({ token = '', username: email = '', role = '' }) =>
      page('auth/reset-password', { token, email, role }),
  })
  async reset(
    @Body() { token, password }: LinkDto,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Answer> {
    const linked = (await this.passwords.findByToken(token)) ?? deadLink('reset');
    const passwordHash = await this.rules.accept(password, linked.role);
    const account =
      (await this.passwords.reset(linked, passwordHash, clientOf(request))) ?? deadLink('reset');
    const home = account.role === 'operator' ? '/admin' : '/';
    return this.signInFlow.begin(request, response, account, { toast: saved, home });
  }
}
