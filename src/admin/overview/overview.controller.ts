import { Get } from '@nestjs/common';
import { page, type Answer } from '../../web/answers.js';
import { DeskController } from '../desk.js';
import { Overview } from './overview.service.js';

@DeskController('admin')
export class OverviewController {
  constructor(private readonly overview: Overview) {}

  @Get()
  async show(): Promise<Answer> {
    return page('admin/overview/overview', await this.overview.today());
  }
}
