import { Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { Toast } from '../../club/toasts.js';
import { Log } from '../../config/log.js';
import { redirect, type Redirect } from '../../web/answers.js';
import { Cookies } from '../../web/cookies.service.js';
import type { Account } from '../account.entity.js';
import { Sessions } from '../sessions/sessions.service.js';

interface Arrival {
  toast: Toast;
  /** Where to go when no private page was asked for. */
  home?: string;
  gaveCode?: boolean;
}

/** Where every way of signing in leads next. */
@Injectable()
export class SignInFlow {
  constructor(
    private readonly sessions: Sessions,
    private readonly cookies: Cookies,
    private readonly log: Log,
  ) {}

  async begin(request: Request, response: Response, account: Account, arrival: Arrival): Promise<Redirect> {
    const { toast, home = '/', gaveCode = false } = arrival;
    if (!(await this.sessions.start(request, response, account, gaveCode)))
      return redirect('/auth/second-factor');
    this.log.info('Signed in', { accountId: account.id, secondFactor: account.totpSecret !== null });
    const asked = this.cookies.take(request, response, 'return');
    return redirect(asked && isOnThisSite(asked) ? asked : home, toast);
  }
}

/** A browser reads `//host` and `/\host` as another site. */
const isOnThisSite = (path: string): boolean => /^\/\w/.test(path);
