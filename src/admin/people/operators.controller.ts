import { Body, Controller, Get, Post } from '@nestjs/common';
import { Operators } from '../../auth/operators/operators.service.js';
import { failure } from '../../club/toasts.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, refusal, type Answer } from '../../web/answers.js';
import { EmailDto } from '../../web/forms/email.dto.js';
import { Form } from '../../web/forms/form.decorator.js';
import { Activity } from '../activity/activity.service.js';
import { Id } from '../record-in-path.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { accountRow, lastOperator } from './accounts.js';

@OperatorsOnly()
@Controller('admin/operators')
export class OperatorsController {
  constructor(
    private readonly operators: Operators,
    private readonly activity: Activity,
  ) {}

  @Get()
  async index(): Promise<Answer> {
    return page('admin/operators', { operators: (await this.operators.list()).map(accountRow) });
  }

  @Post()
  @Form({ page: () => page('admin/operators', {}) })
  async invite(@Body() { email }: EmailDto, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    if ((await this.operators.invite(email)) === 'already-operator') {
      const message = 'That address is already an operator’s';
      return refusal(409, failure('Nothing changed', message), { email: message });
    }
    const invited = (await this.operators.list()).find((operator) => operator.email === email);
    return this.activity.report(desk, {
      tookEffect: true,
      action: 'Invited an operator',
      subjectId: invited?.id,
      back: '/admin/operators',
    });
  }

  @Post(':id/removal')
  async remove(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const removal = await this.operators.remove(id);
    if (removal === 'last-operator') return lastOperator;
    const back = id === desk.operator.id ? '/' : '/admin/operators';
    return this.activity.report(desk, {
      tookEffect: removal === 'done',
      action: 'Removed an operator',
      subjectId: id,
      back,
    });
  }
}
