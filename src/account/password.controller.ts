import { Body, Controller, Get, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import type { Account } from '../auth/account.entity.js';
import { PasswordRules } from '../auth/passwords/password-rules.service.js';
import { Passwords } from '../auth/passwords/passwords.service.js';
import { Browsers } from '../auth/sessions/browsers.service.js';
import { Sessions } from '../auth/sessions/sessions.service.js';
import { success } from '../club/toasts.js';
import { page, redirect, type Answer } from '../web/answers.js';
import { Form } from '../web/forms/form.decorator.js';
import { PasswordChangeDto } from './account.dto.js';
import { OwnAccount, ownEmail, repeatable } from './own-account.service.js';

@Controller('account/password')
export class PasswordController {
  constructor(
    private readonly own: OwnAccount,
    private readonly passwords: Passwords,
    private readonly rules: PasswordRules,
    private readonly sessions: Sessions,
    private readonly browsers: Browsers,
  ) {}

  @Get()
  show(@Req() request: Request): Answer {
    return page('account/password', ownEmail(request));
  }

  @Post()
  @Form({ page: (_, request) => page('account/password', ownEmail(request)) })
  async change(@Body() form: PasswordChangeDto, @Req() request: Request): Promise<Answer> {
    const account = await this.save(request, form).catch(async (error: unknown) => {
      if (!(await this.browsers.isKeptForRepeat(request.sessionID))) throw error;
      // The same post came a moment ago, so the new password is the one to prove.
      return this.own.proved(request, form.newPassword);
    });
    // The change ends every session, a copy of this one's cookie included.
    await this.sessions.replace(request, account);
    return redirect('/account', success('Password changed', 'Every other browser has been signed out.'));
  }

  private async save(request: Request, { password, newPassword }: PasswordChangeDto): Promise<Account> {
    const account = await this.own.proved(request, password);
    const passwordHash = await this.rules.accept(newPassword, account.role, { field: 'newPassword' });
    return this.passwords.change(account, passwordHash, repeatable(request));
  }
}
