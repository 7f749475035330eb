import { Controller, Get } from '@nestjs/common';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { Overview } from './overview.service.js';

@OperatorsOnly()
@Controller('admin')
export class OverviewController {
  constructor(private readonly overview: Overview) {}

  @Get()
  async show(): Promise<Answer> {
    return page('admin/overview', await this.overview.today());
  }
}
