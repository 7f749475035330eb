import { Body, Controller, Get, Post, Query, Req } from '@nestjs/common';
import type { Request } from 'express';
import { LinkDto } from '../auth/fields.js';
import { EmailChanges } from '../auth/accounts/email-changes.service.js';
import { Passwords } from '../auth/passwords/passwords.service.js';
import { deadLink } from '../club/errors.js';
import { failure, success } from '../club/toasts.js';
import { Public } from '../web/access.guard.js';
import { page, received, redirect, refusal, type Answer } from '../web/answers.js';
import { clientOf } from '../web/client-address.js';
import { Form, SignedLink } from '../web/forms/form.decorator.js';
import { CurrentViewer, type Viewer } from '../web/viewer.js';
import { EmailChangeDto } from './account.dto.js';
import { OwnAccount, ownEmail } from './own-account.service.js';

const UNCHANGED = 'That is already your address.';
const asked = success('Almost there', 'Check your email at the new address to confirm it.');

@Controller('account')
export class EmailController {
  constructor(
    private readonly own: OwnAccount,
    private readonly changes: EmailChanges,
    private readonly passwords: Passwords,
  ) {}

  @Get('email')
  show(@Req() request: Request): Answer {
    return page('account/email', ownEmail(request));
  }

  @Post('email')
  @Form({ page: (_, request) => page('account/email', ownEmail(request)) })
  async ask(@Body() { email, password }: EmailChangeDto, @Req() request: Request): Promise<Answer> {
    if (email === request.viewer?.email)
      return refusal(422, failure('Error', UNCHANGED), { email: UNCHANGED });
    await this.changes.ask(await this.own.proved(request, password), email);
    return received('/account/email', asked, email);
  }

  @Post('email/cancellation')
  async cancel(@CurrentViewer() { id, email }: Viewer): Promise<Answer> {
    const title = (await this.changes.cancel(id)) ? 'Change canceled' : 'No change was waiting';
    return redirect('/account', success(title, `You sign in with ${email}.`));
  }

  @Get('email-confirmation')
  @Public()
  @SignedLink()
  async showConfirmation(@Query('token') token: string, @Req() request: Request): Promise<Answer> {
    const change = (await this.changes.findByToken(token)) ?? deadLink('email-change');
    const asksPassword = request.viewer?.id !== change.account.id;
    return page('account/email-confirmation', { token, email: change.email, asksPassword });
  }

  @Post('email-confirmation')
  @Public()
  @SignedLink()
  @Form({
    page: ({ token = '', username: email = '' }) =>
      page('account/email-confirmation', { token, email, asksPassword: true }),
  })
  async confirm(@Body() { token, password }: LinkDto, @Req() request: Request): Promise<Answer> {
    const change = (await this.changes.findByToken(token)) ?? deadLink('email-change');
    const { account, email } = change;
    const signedIn = request.viewer?.id === account.id;
    // Without the password, one idle click could hand the address, and all its records, to a stranger's account.
    if (!signedIn) await this.passwords.prove(account.id, password, clientOf(request));
    if (!(await this.changes.confirm(account))) deadLink('email-change');
    const toast = success('Email changed', `From now on, sign in with ${email}.`);
    return redirect(request.viewer ? '/account' : '/auth', toast);
  }
}
