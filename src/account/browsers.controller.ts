import { Body, Controller, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { DataSource } from 'typeorm';
import { Accounts } from '../auth/accounts/accounts.service.js';
import { Browsers } from '../auth/sessions/browsers.service.js';
import { Sessions } from '../auth/sessions/sessions.service.js';
import { success, toasts } from '../club/toasts.js';
import { redirect, type Answer } from '../web/answers.js';
import { CurrentViewer, type Viewer } from '../web/viewer.js';
import { BrowsersDto } from './account.dto.js';

@Controller('account/browsers')
export class BrowsersController {
  constructor(
    private readonly database: DataSource,
    private readonly browsers: Browsers,
    private readonly sessions: Sessions,
    private readonly accounts: Accounts,
  ) {}

  @Post('sign-out')
  async signOut(
    @CurrentViewer() { id }: Viewer,
    @Body() { which }: BrowsersDto,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Answer> {
    if (which === 'all') {
      await this.database.transaction((transaction) => this.accounts.signOutEverywhere(transaction, id));
      await this.sessions.end(request, response);
      return redirect('/', toasts.signedOut);
    }
    if (which === 'others') {
      await this.browsers.signOutAll(id, { except: request.sessionID });
      return redirect('/account#browsers', success('Signed out', 'Only this browser is still signed in.'));
    }
    await this.browsers.signOutOne(id, which);
    return redirect('/account#browsers', success('Signed out', 'That browser is no longer signed in.'));
  }
}
