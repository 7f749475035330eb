import { Get, Post, Query } from '@nestjs/common';
import type { MailRow } from '../../../views/pages/admin/mail/mail.page.js';
import { MailHealth } from '../../mail/mail-health.service.js';
import { MailLog } from '../../mail/mail-log.service.js';
import { page, type Answer } from '../../web/answers.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { paged } from '../lists.js';
import { Id } from '../record-in-path.js';
import { mailFindings } from './health-words.js';
import { kindLabels, MailFilter, mailRow } from './mail-list.js';

@DeskController('admin/mail')
export class MailController {
  constructor(
    private readonly mailLog: MailLog,
    private readonly health: MailHealth,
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
    return page('admin/mail/mail', {
      filter: { q, state, kind, feedback, letter },
      list: { ...list, rows },
      kinds: kindLabels,
      troubles,
      failed: report.failed,
    });
  }

  @Post('retry')
  retryFailed(@AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('mail.failures-retried', async (transaction) => {
      const count = await this.mailLog.retryFailed(transaction);
      return count && { facts: { count } };
    });
  }

  @Post('release')
  releaseCapped(@AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('mail.cap-lifted', async (transaction) => {
      const count = await this.mailLog.releaseCapped(transaction);
      return count && { facts: { count } };
    });
  }

  @Post(':id/retry')
  retry(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('mail.retried', (transaction) => this.mailLog.retryOne(transaction, id));
  }

  @Post(':id/cancellation')
  cancel(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('mail.canceled', (transaction) => this.mailLog.cancel(transaction, id));
  }
}
