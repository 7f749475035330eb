import { Body, Controller, Get, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { PasswordRules } from '../auth/passwords/password-rules.service.js';
import { Passwords } from '../auth/passwords/passwords.service.js';
import { Sessions } from '../auth/sessions/sessions.service.js';
import { success } from '../club/toasts.js';
import { page, redirect, type Answer } from '../web/answers.js';
import { Form } from '../web/forms/form.decorator.js';
import { PasswordChangeDto } from './account.dto.js';
import { OwnAccount, ownEmail } from './own-account.service.js';

@Controller('account/password')
export class PasswordController {
  constructor(
    private readonly own: OwnAccount,
    private readonly passwords: Passwords,
    private readonly rules: PasswordRules,
    private readonly sessions: Sessions,
  ) {}

  @Get()
  show(@Req() request: Request): Answer {
    return page('account/password', ownEmail(request));
  }

  @Post()
  @Form({ page: (_, request) => page('account/password', ownEmail(request)) })
  async change(
    @Body() { password, newPassword }: PasswordChangeDto,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Answer> {
    const account = await this.own.proved(request, password);
    const passwordHash = await this.rules.accept(newPassword, account.role, { field: 'newPassword' });
    // The change ends every session, a copy of this one's cookie included.
    await this.sessions.start(request, response, await this.passwords.change(account, passwordHash));
    return redirect('/account', success('Password changed', 'Every other browser has been signed out.'));
  }
}
