import { Controller, Get, Post, Query } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Account } from '../../auth/account.entity.js';
import { summaryOf } from '../../auth/accounts/account-summary.js';
import { Accounts } from '../../auth/accounts/accounts.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { OneOf } from '../../web/forms/fields.js';
import { Activity } from '../activity/activity.service.js';
import { given, ListFilter, paged, search } from '../lists.js';
import { found, Id } from '../record-in-path.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { accountRow, lastOperator } from './accounts.js';

class MemberFilter extends ListFilter {
  @OneOf(['', 'member', 'operator'], 'There is no such role', '')
  role!: string;
}

@OperatorsOnly()
@Controller('admin/members')
export class MembersController {
  constructor(
    private readonly database: DataSource,
    private readonly accounts: Accounts,
    private readonly activity: Activity,
  ) {}

  @Get()
  async index(@Query() filter: MemberFilter): Promise<Answer> {
    const { q, role } = filter;
    const query = this.database
      .createQueryBuilder(Account, 'row')
      .where(given({ role }))
      .orderBy('row.createdAt', 'DESC');
    const list = await paged(search(query, 'row.email', q), filter, (account) =>
      accountRow(summaryOf(account)),
    );
    return page('admin/members', { filter: { q, role }, list });
  }

  @Get(':id')
  async show(@Id() id: string): Promise<Answer> {
    const member = found(await this.accounts.find(id));
    return page('admin/member', { ...accountRow(member), signedInBrowsers: member.signedInBrowsers });
  }

  @Post(':id/reset-link')
  async sendResetLink(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.report(desk, {
      tookEffect: await this.accounts.sendResetLink(id),
      action: 'Sent a reset link',
      subjectId: id,
    });
  }

  @Post(':id/sign-out')
  async signOut(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.report(desk, {
      tookEffect: await this.accounts.signOutEverywhere(id),
      action: 'Signed a member out everywhere',
      subjectId: id,
    });
  }

  @Post(':id/second-factor-removal')
  async removeSecondFactor(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.report(desk, {
      tookEffect: await this.accounts.removeSecondFactor(id),
      action: 'Removed a second factor',
      subjectId: id,
    });
  }

  @Post(':id/erasure')
  async erase(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const removal = await this.accounts.erase(id);
    if (removal === 'last-operator') return lastOperator;
    return this.activity.report(desk, {
      tookEffect: removal === 'done',
      action: 'Erased an account',
      subjectId: id,
      back: '/admin/members',
    });
  }
}
