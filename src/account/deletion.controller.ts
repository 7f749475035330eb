import { Body, Controller, Get, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { DataSource } from 'typeorm';
import { Accounts } from '../auth/accounts/accounts.service.js';
import { Sessions } from '../auth/sessions/sessions.service.js';
import { success } from '../club/toasts.js';
import { Waitlist } from '../subscribers/waitlist/waitlist.service.js';
import { page, redirect, type Answer } from '../web/answers.js';
import { Form } from '../web/forms/form.decorator.js';
import { CurrentViewer, type Viewer } from '../web/viewer.js';
import { DeletionDto } from './account.dto.js';
import { OwnAccount, ownEmail } from './own-account.service.js';

/** Deleting the account alone, or with the waitlist entry. `WholeDataController` erases all. */
@Controller('account/deletion')
export class DeletionController {
  constructor(
    private readonly database: DataSource,
    private readonly own: OwnAccount,
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
    private readonly waitlist: Waitlist,
  ) {}

  @Get()
  async show(@CurrentViewer() { personId, email }: Viewer): Promise<Answer> {
    return page('account/deletion', { email, onWaitlist: (await this.waitlist.entryOf(personId)) !== null });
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
    const { id, personId } = await this.own.proved(request, password);
    await this.database.transaction(async (transaction) => {
      await this.accounts.erase(transaction, id);
      if (leaveWaitlist) await this.waitlist.erase(transaction, { personId });
    });
    await this.sessions.end(request, response);
    return redirect('/', success('Account deleted', 'Your account is gone. Thank you for stopping by.'));
  }
}
