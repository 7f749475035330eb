import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import type { Account } from '../auth/account.entity.js';
import type { AccountSummary } from '../auth/accounts/account-summary.js';
import { Accounts } from '../auth/accounts/accounts.service.js';
import { Passwords } from '../auth/passwords/passwords.service.js';
import type { RepeatablePost } from '../auth/sessions/browsers.service.js';
import { SignedOut } from '../club/errors.js';
import { clientOf } from '../web/client-address.js';
import { stampOf } from '../web/forms/page-stamp.js';

/** The account of whoever is asking. */
@Injectable()
export class OwnAccount {
  constructor(
    private readonly accounts: Accounts,
    private readonly passwords: Passwords,
  ) {}

  async summary({ viewer }: Request): Promise<AccountSummary> {
    const account = viewer && (await this.accounts.find({ id: viewer.id }));
    if (!account) throw new SignedOut();
    return account;
  }

  /** For a sensitive change. A wrong password ends the request. */
  proved(request: Request, password: string): Promise<Account> {
    if (!request.viewer) throw new SignedOut();
    return this.passwords.prove(request.viewer.id, password, clientOf(request));
  }
}

/** Only a post from a page can be repeated by a double click, so a script's old session is not kept for one. */
export const repeatable = (request: Request): RepeatablePost | undefined =>
  stampOf(request) && { sid: request.sessionID, path: request.path };

/** For pages that need no database. While it is down, there may be no viewer to name. */
export const ownEmail = ({ viewer }: Request): { email: string } => ({ email: viewer?.email ?? '' });
