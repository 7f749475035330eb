import { Controller, Get, Post } from '@nestjs/common';
import type { Progress } from '../../../views/components/desk/letter-progress.js';
import { Mailings } from '../../mail/mailings.service.js';
import { Letters } from '../../letters/letters.service.js';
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
    const letter = found(await this.letters.find(id));
    const line = { action: 'Sent a test copy of a letter', subjectId: id, subject: letter.subject };
    return this.activity.perform(desk, line, (transaction) =>
      this.letters.sendTest(transaction, letter, desk.operator),
    );
  }

  @Post('dispatch')
  send(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(desk, { action: 'Started sending a letter', subjectId: id }, (transaction) =>
      this.letters.send(transaction, id),
    );
  }

  @Get('progress')
  progress(@Id() id: string): Promise<Progress> {
    return this.mailings.progress(id);
  }

  @Post('stop')
  stop(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(desk, { action: 'Stopped a letter', subjectId: id }, (transaction) =>
      this.letters.stop(transaction, id),
    );
  }
}
