import { Controller, Get, Post, Query } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { counted } from '../../../views/components/desk/counted.js';
import { MailHealth } from '../../mail/mail-health.service.js';
import { MailLog } from '../../mail/mail-log.service.js';
import { Letters } from '../../subscribers/letters/letters.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { Activity } from '../activity/activity.service.js';
import { paged } from '../lists.js';
import { Id } from '../record-in-path.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { inPlainWords } from './health-words.js';
import { kindLabels, MailFilter, mailMatching, mailRow } from './mail-list.js';

@OperatorsOnly()
@Controller('admin/mail')
export class MailController {
  constructor(
    private readonly database: DataSource,
    private readonly mailLog: MailLog,
    private readonly health: MailHealth,
    private readonly letters: Letters,
    private readonly activity: Activity,
  ) {}

  @Get()
  async index(@Query() filter: MailFilter): Promise<Answer> {
    const { q, state, kind } = filter;
    const [list, report] = await Promise.all([
      paged(mailMatching(this.database, filter), filter, mailRow),
      this.health.report(),
    ]);
    const troubles = inPlainWords(report).filter(({ tone }) => tone !== 'good');
    return page('admin/mail', {
      filter: { q, state, kind },
      list,
      kinds: kindLabels,
      troubles,
      failed: report.failed,
    });
  }

  @Post('retry')
  async retryFailed(@CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const count = await this.mailLog.retryFailed();
    return this.activity.report(desk, {
      tookEffect: count,
      action: `Retried ${counted(count, 'failed mail')}`,
    });
  }

  @Post('release')
  async releaseCapped(@CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const count = await this.mailLog.releaseCapped();
    return this.activity.report(desk, {
      tookEffect: count,
      action: `Released ${counted(count, 'mail')} from the hourly cap`,
    });
  }

  @Post(':id/retry')
  async retry(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.report(desk, {
      tookEffect: await this.mailLog.retry([id]),
      action: 'Retried a mail',
      subjectId: id,
    });
  }

  @Post(':id/cancellation')
  async cancel(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const cancelled = await this.mailLog.cancel(id);
    if (cancelled) await this.letters.undoInvitation(id);
    return this.activity.report(desk, { tookEffect: cancelled, action: 'Cancelled a mail', subjectId: id });
  }
}
