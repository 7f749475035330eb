import { Controller, Get, Post } from '@nestjs/common';
import type { Progress } from '../../../views/components/desk/letter-progress.js';
import { Mailings } from '../../mail/mailings.service.js';
import { Letters } from '../../subscribers/letters/letters.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import type { Answer } from '../../web/answers.js';
import { Activity } from '../activity/activity.service.js';
import { found, Id } from '../record-in-path.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';

@OperatorsOnly()
@Controller('admin/letters/:id')
export class SendingController {
  constructor(
    private readonly letters: Letters,
    private readonly mailings: Mailings,
    private readonly activity: Activity,
  ) {}

  @Post('test')
  async sendTest(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    await this.letters.sendTest(found(await this.letters.find(id)), desk.operator.email);
    return this.activity.report(desk, {
      tookEffect: true,
      action: 'Sent a test copy of a letter',
      subjectId: id,
    });
  }

  @Post('dispatch')
  async send(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.report(desk, {
      tookEffect: await this.letters.send(id),
      action: 'Started sending a letter',
      subjectId: id,
    });
  }

  @Get('progress')
  progress(@Id() id: string): Promise<Progress> {
    return this.mailings.progress(id);
  }

  @Post('stop')
  async stop(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.report(desk, {
      tookEffect: await this.letters.stop(id),
      action: 'Stopped a letter',
      subjectId: id,
    });
  }
}
