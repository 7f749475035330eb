import { Controller, Get, Post, Query } from '@nestjs/common';
import type { Role } from '../../auth/account.entity.js';
import { summaryOf } from '../../auth/accounts/account-summary.js';
import { Accounts } from '../../auth/accounts/accounts.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { OneOf } from '../../web/forms/fields.js';
import { Activity, notSentAgain } from '../activity/activity.service.js';
import { ListFilter, paged } from '../lists.js';
import { found, Id } from '../record-in-path.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { accountRow } from './account-row.js';

class AccountFilter extends ListFilter {
  @OneOf(['', 'member', 'operator'], 'There is no such role', '')
  role!: Role | '';
}

@OperatorsOnly()
@Controller('admin/members')
export class AccountsController {
  constructor(
    private readonly accounts: Accounts,
    private readonly activity: Activity,
  ) {}

  @Get()
  async index(@Query() filter: AccountFilter): Promise<Answer> {
    const { q, role } = filter;
    const list = await paged(this.accounts.matching(filter), filter, (account) =>
      accountRow(summaryOf(account)),
    );
    return page('admin/accounts', { filter: { q, role }, list });
  }

  @Get(':id')
  async show(@Id() id: string): Promise<Answer> {
    const account = found(await this.accounts.find({ id }));
    return page('admin/account', { ...accountRow(account), signedInBrowsers: account.signedInBrowsers });
  }

  @Post(':id/reset-link')
  sendResetLink(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(
      desk,
      { action: 'Sent a reset link', subjectId: id },
      async (transaction) => {
        const link = await this.accounts.sendResetLink(transaction, id);
        return link && (link.sent ? { personId: link.personId } : notSentAgain());
      },
    );
  }

  @Post(':id/sign-out')
  signOut(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(
      desk,
      { action: 'Signed an account out everywhere', subjectId: id },
      (transaction) => this.accounts.signOutEverywhere(transaction, id),
    );
  }

  @Post(':id/second-factor-removal')
  removeSecondFactor(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(desk, { action: 'Removed a second factor', subjectId: id }, (transaction) =>
      this.accounts.removeSecondFactor(transaction, id),
    );
  }

  @Post(':id/erasure')
  erase(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const line = { action: 'Erased an account', subjectId: id, back: '/admin/members' };
    return this.activity.perform(desk, line, (transaction) => this.accounts.erase(transaction, id));
  }
}
