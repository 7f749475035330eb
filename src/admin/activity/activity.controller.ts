import { Controller, Get, Query } from '@nestjs/common';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { ListFilter } from '../lists.js';
import { Activity } from './activity.service.js';

@OperatorsOnly()
@Controller('admin/activity')
export class ActivityController {
  constructor(private readonly activity: Activity) {}

  @Get()
  async index(@Query() filter: ListFilter): Promise<Answer> {
    return page('admin/activity', { filter: { q: filter.q }, list: await this.activity.list(filter) });
  }
}
