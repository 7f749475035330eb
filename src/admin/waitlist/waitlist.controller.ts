import { Controller, Get, Post, Query } from '@nestjs/common';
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
  ) {}

  @Get()
  async index(@Query() filter: WaitlistFilter): Promise<Answer> {
    const { q, status, plan, news } = filter;
    const list = await paged(this.waitlist.matching(filter), filter, entryRow);
    const total =
      list.page === 1 && !list.hasMore ? list.rows.length : await this.waitlist.matching(filter).getCount();
    return page('admin/waitlist', { filter: { q, status, plan, news }, list, total });
  }

  @Post(':id/erasure')
  erase(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(desk, { action: 'Erased a waitlist entry', subjectId: id }, (transaction) =>
      this.waitlist.erase(transaction, { id }),
    );
  }
}
