import { Get, Post, Query } from '@nestjs/common';
import { Waitlist } from '../../subscribers/waitlist/waitlist.service.js';
import { page, type Answer } from '../../web/answers.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { countUnlessMany, paged } from '../lists.js';
import { Id } from '../record-in-path.js';
import { entryRow, WaitlistFilter } from './waitlist-list.js';

@DeskController('admin/waitlist')
export class DeskWaitlistController {
  constructor(private readonly waitlist: Waitlist) {}

  @Get()
  async index(@Query() filter: WaitlistFilter): Promise<Answer> {
    const { q, status, plan, news } = filter;
    const list = await paged(this.waitlist.matching(filter), filter, entryRow);
    const matching = this.waitlist.matching(filter);
    const count = (): Promise<number | null> =>
      q || status || plan || news ? countUnlessMany(matching) : matching.getCount();
    const total = list.page === 1 && !list.hasMore ? list.rows.length : await count();
    return page('admin/waitlist/waitlist', { filter: { q, status, plan, news }, list, total });
  }

  @Post(':id/erasure')
  erase(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('waitlist.erased', (transaction) => this.waitlist.erase(transaction, { id }));
  }
}
