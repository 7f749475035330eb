import { Controller, Get, Post, Query } from '@nestjs/common';
import type { MailRow } from '../../../views/pages/admin/mail.page.js';
import { counted } from '../../club/counted.js';
import { MailHealth } from '../../mail/mail-health.service.js';
import { MailLog } from '../../mail/mail-log.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { Activity } from '../activity/activity.service.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { paged } from '../lists.js';
import { Id } from '../record-in-path.js';
import { mailFindings } from './health-words.js';
import { kindLabels, MailFilter, mailRow } from './mail-list.js';

@OperatorsOnly()
@Controller('admin/mail')
export class MailController {
  constructor(
    private readonly mailLog: MailLog,
    private readonly health: MailHealth,
    private readonly activity: Activity,
  ) {}

  @Get()
  async index(@Query() filter: MailFilter): Promise<Answer> {
    const { q, state, kind, feedback, letter } = filter;
    const [list, report] = await Promise.all([
      paged(this.mailLog.matching({ q, state, kind, feedback, mailingId: letter }), filter, mailRow),
      this.health.report(),
    ]);
    const moved = await this.mailLog.newAddresses(list.rows.map(({ id }) => id));
    const goesTo = ({ id, recipient }: MailRow): string => moved.get(id) ?? recipient;
    const listed = await this.mailLog.listed(list.rows.map(goesTo));
    const rows = list.rows.map((row) => ({
      ...row,
      ...(moved.has(row.id) && { note: `A retry goes to ${goesTo(row)}` }),
      listed: listed.get(goesTo(row)),
    }));
    const troubles = mailFindings(report).filter(({ tone }) => tone !== 'good');
    return page('admin/mail', {
      filter: { q, state, kind, feedback, letter },
      list: { ...list, rows },
      kinds: kindLabels,
      troubles,
      failed: report.failed,
    });
  }

  @Post('retry')
  retryFailed(@CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(desk, { action: 'Retried failed mail' }, async (transaction) => {
      const count = await this.mailLog.retryFailed(transaction);
      return count && { action: `Retried ${counted(count, 'failed mail')}` };
    });
  }

  @Post('release')
  releaseCapped(@CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(
      desk,
      { action: 'Released mail from the hourly cap' },
      async (transaction) => {
        const count = await this.mailLog.releaseCapped(transaction);
        return count && { action: `Released ${counted(count, 'mail')} from the hourly cap` };
      },
    );
  }

  @Post(':id/retry')
  retry(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(desk, { action: 'Retried a mail', subjectId: id }, (transaction) =>
      this.mailLog.retryOne(transaction, id),
    );
  }

  @Post(':id/cancellation')
  cancel(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(desk, { action: 'Cancelled a mail', subjectId: id }, (transaction) =>
      this.mailLog.cancel(transaction, id),
    );
  }
}
