import { Controller, Get, Query } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { ListFilter, paged } from '../lists.js';
import { linesMatching, lineView } from './activity-list.js';

@OperatorsOnly()
@Controller('admin/activity')
export class ActivityController {
  constructor(private readonly database: DataSource) {}

  @Get()
  async index(@Query() filter: ListFilter): Promise<Answer> {
    const list = await paged(linesMatching(this.database, filter.q), filter, lineView);
    return page('admin/activity', { filter: { q: filter.q }, list });
  }
}
