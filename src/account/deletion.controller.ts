import { Body, Controller, Get, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Accounts } from '../auth/accounts/accounts.service.js';
import { Sessions } from '../auth/sessions/sessions.service.js';
import { failure, success } from '../club/toasts.js';
import { Waitlist } from '../subscribers/waitlist/waitlist.service.js';
import { page, redirect, refusal, type Answer } from '../web/answers.js';
import { Form } from '../web/forms/form.decorator.js';
import { CurrentViewer, type Viewer } from '../web/viewer.js';
import { DeletionDto } from './account.dto.js';
import { OwnAccount, ownEmail } from './own-account.service.js';

const lastOperator = failure(
  'You are the last operator',
  'The club needs an operator. Invite another from the desk, and then delete this account.',
);

@Controller('account/deletion')
export class DeletionController {
  constructor(
    private readonly own: OwnAccount,
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
    private readonly waitlist: Waitlist,
  ) {}

  @Get()
  async show(@CurrentViewer() { email }: Viewer): Promise<Answer> {
    return page('account/deletion', { email, onWaitlist: (await this.waitlist.entryOf(email)) !== null });
  }

  @Post()
  @Form({
    page: ({ onWaitlist }, request) =>
      page('account/deletion', { ...ownEmail(request), onWaitlist: Boolean(onWaitlist) }),
  })
  async erase(
    @Body() { password, leaveWaitlist }: DeletionDto,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Answer> {
    const { id } = await this.own.proved(request, password);
    const outcome = await this.accounts.erase(id, async (transaction, email) => {
      if (leaveWaitlist) await this.waitlist.eraseByEmail(transaction, email);
    });
    if (outcome === 'last-operator') return refusal(409, lastOperator);
    await this.sessions.end(request, response);
    return redirect('/', success('Account deleted', 'Your account is gone. Thank you for stopping by.'));
  }
}
