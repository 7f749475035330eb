import { Get, Post, Query } from '@nestjs/common';
import type { Role } from '../../auth/account.entity.js';
import { summaryOf } from '../../auth/accounts/account-summary.js';
import { Accounts } from '../../auth/accounts/accounts.service.js';
import { page, type Answer } from '../../web/answers.js';
import { OneOf } from '../../web/forms/fields.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { ListFilter, paged } from '../lists.js';
import { found, Id } from '../record-in-path.js';
import { accountRow } from './account-row.js';

class AccountFilter extends ListFilter {
  @OneOf(['', 'member', 'operator'], 'There is no such role', '')
  role!: Role | '';
}

@DeskController('admin/members')
export class AccountsController {
  constructor(private readonly accounts: Accounts) {}

  @Get()
  async index(@Query() filter: AccountFilter): Promise<Answer> {
    const { q, role } = filter;
    const list = await paged(this.accounts.matching(filter), filter, (account) =>
      accountRow(summaryOf(account)),
    );
    return page('admin/accounts/accounts', { filter: { q, role }, list });
  }

  @Get(':id')
  async show(@Id() id: string): Promise<Answer> {
    const account = found(await this.accounts.find({ id }));
    return page('admin/accounts/account', {
      ...accountRow(account),
      signedInBrowsers: account.signedInBrowsers,
    });
  }

  @Post(':id/reset-link')
  sendResetLink(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('account.reset-link-sent', (transaction) =>
      this.accounts.sendResetLink(transaction, id),
    );
  }

  @Post(':id/sign-out')
  signOut(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('account.signed-out', (transaction) =>
      this.accounts.signOutEverywhere(transaction, id),
    );
  }

  @Post(':id/second-factor-removal')
  removeSecondFactor(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('account.second-factor-removed', (transaction) =>
      this.accounts.removeSecondFactor(transaction, id),
    );
  }

  @Post(':id/erasure')
  erase(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'account.erased', back: '/admin/members' }, (transaction) =>
      this.accounts.erase(transaction, id),
    );
  }
}
