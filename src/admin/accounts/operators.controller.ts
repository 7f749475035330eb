import { Body, Get, Post } from '@nestjs/common';
import { Operators } from '../../auth/operators/operators.service.js';
import { SecondFactorRule } from '../../auth/operators/second-factor-rule.service.js';
import { page, type Answer } from '../../web/answers.js';
import { EmailDto } from '../../web/forms/email.dto.js';
import { Form } from '../../web/forms/form.decorator.js';
import { CurrentViewer, type Viewer } from '../../web/viewer.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { Id } from '../record-in-path.js';
import { accountRow } from './account-row.js';

@DeskController('admin/operators')
export class OperatorsController {
  constructor(
    private readonly operators: Operators,
    private readonly rule: SecondFactorRule,
  ) {}

  @Get()
  async index(@CurrentViewer() viewer: Viewer): Promise<Answer> {
    const operators = (await this.operators.list()).map(accountRow);
    const hasOwnApp = operators.some(({ id, hasSecondFactor }) => id === viewer.id && hasSecondFactor);
    return page('admin/accounts/operators', { operators, rule: { isOn: await this.rule.isOn(), hasOwnApp } });
  }

  @Post('second-factor-rule')
  requireSecondFactor(@AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('second-factor.required', (transaction) =>
      this.rule.turnOn(transaction, desk.operator.id),
    );
  }

  // It stands above `:id/removal`, which would match it too.
  @Post('second-factor-rule/removal')
  stopRequiring(@AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('second-factor.not-required', (transaction) => this.rule.turnOff(transaction));
  }

  @Post()
  @Form({ page: () => page('admin/accounts/operators', {}) })
  invite(@Body() { email }: EmailDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'operator.invited', back: '/admin/operators' }, async (transaction) => {
      const { id, personId } = await this.operators.invite(transaction, email);
      return { subjectId: id, personId };
    });
  }

  @Post(':id/removal')
  remove(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    const back = id === desk.operator.id ? '/' : '/admin/operators';
    return desk.perform({ key: 'operator.removed', back }, (transaction) =>
      this.operators.remove(transaction, id),
    );
  }
}
