import { Body, Controller, Get, Post } from '@nestjs/common';
import { Operators } from '../../auth/operators/operators.service.js';
import { SecondFactorRule } from '../../auth/operators/second-factor-rule.service.js';
import { Conflict } from '../../club/errors.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { EmailDto } from '../../web/forms/email.dto.js';
import { Form } from '../../web/forms/form.decorator.js';
import { CurrentViewer, type Viewer } from '../../web/viewer.js';
import { Activity, notSentAgain } from '../activity/activity.service.js';
import { Id } from '../record-in-path.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { accountRow } from './account-row.js';

const ALREADY = 'That address is already an operator’s';

@OperatorsOnly()
@Controller('admin/operators')
export class OperatorsController {
  constructor(
    private readonly operators: Operators,
    private readonly rule: SecondFactorRule,
    private readonly activity: Activity,
  ) {}

  @Get()
  async index(@CurrentViewer() viewer: Viewer): Promise<Answer> {
    const operators = (await this.operators.list()).map(accountRow);
    const hasOwnApp = operators.some(({ id, hasSecondFactor }) => id === viewer.id && hasSecondFactor);
    return page('admin/operators', { operators, rule: { isOn: await this.rule.isOn(), hasOwnApp } });
  }

  @Post('second-factor-rule')
  requireSecondFactor(@CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(
      desk,
      { action: 'Required a second factor of every operator' },
      (transaction) => this.rule.turnOn(transaction, desk.operator.id),
    );
  }

  // It stands above `:id/removal`, which would match it too.
  @Post('second-factor-rule/removal')
  stopRequiring(@CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(desk, { action: 'Stopped requiring a second factor' }, (transaction) =>
      this.rule.turnOff(transaction),
    );
  }

  @Post()
  @Form({ page: () => page('admin/operators', {}) })
  invite(@Body() { email }: EmailDto, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const line = { action: 'Invited an operator', back: '/admin/operators' };
    return this.activity.perform(desk, line, async (transaction) => {
      const account = (await this.operators.invite(transaction, email)) ?? notSentAgain();
      if (account.passwordHash) throw new Conflict('Nothing changed', ALREADY, { email: ALREADY });
      return { subjectId: account.id, personId: account.personId };
    });
  }

  @Post(':id/removal')
  remove(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const back = id === desk.operator.id ? '/' : '/admin/operators';
    return this.activity.perform(
      desk,
      { action: 'Removed an operator', subjectId: id, back },
      (transaction) => this.operators.remove(transaction, id),
    );
  }
}
