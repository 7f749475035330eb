import { Controller, Get, Post, Query } from '@nestjs/common';
import { SubscriberCounts } from '../../subscribers/subscriber-counts.service.js';
import { inLineStatuses } from '../../subscribers/waitlist/waitlist-entry.entity.js';
import { Waitlist } from '../../subscribers/waitlist/waitlist.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { Activity } from '../activity/activity.service.js';
import { paged } from '../lists.js';
import { Id } from '../record-in-path.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { entryRow, WaitlistFilter } from './waitlist-list.js';

@OperatorsOnly()
@Controller('admin/waitlist')
export class DeskWaitlistController {
  constructor(
    private readonly waitlist: Waitlist,
    private readonly activity: Activity,
    private readonly counts: SubscriberCounts,
  ) {}

  @Get()
  async index(@Query() filter: WaitlistFilter): Promise<Answer> {
    const { q, status, plan, news } = filter;
    const list = await paged(this.waitlist.matching(filter), filter, entryRow);
    const total = list.page === 1 && !list.hasMore ? list.rows.length : await this.count(filter);
    return page('admin/waitlist', { filter: { q, status, plan, news }, list, total });
  }

  @Post(':id/erasure')
  erase(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(desk, { action: 'Erased a waitlist entry', subjectId: id }, (transaction) =>
      this.waitlist.erase(transaction, { id }),
    );
  }

  /** From the running totals where they can tell, since counting reads the whole list. */
  private async count(filter: WaitlistFilter): Promise<number> {
    if (filter.q || filter.news) return this.waitlist.matching(filter).getCount();
    return (await this.counts.entries())
      .filter(({ plan }) => !filter.plan || plan === filter.plan)
      .filter(({ status }) =>
        filter.status === 'in-line' ? inLineStatuses.includes(status) : [status, ''].includes(filter.status),
      )
      .reduce((sum, { count }) => sum + count, 0);
  }
}
