import { Get } from '@nestjs/common';
import { ReasonsGiven } from '../../books/retention/reasons-given.service.js';
import { Retention } from '../../books/retention/retention.service.js';
import { page, type Answer } from '../../web/answers.js';
import { DeskController } from '../desk.js';

@DeskController('admin/books/members')
export class RetentionController {
  constructor(
    private readonly retention: Retention,
    private readonly reasons: ReasonsGiven,
  ) {}

  @Get()
  async show(): Promise<Answer> {
    return page('admin/books/members', {
      ...(await this.retention.whoStays()),
      reasons: await this.reasons.lastYear(),
    });
  }
}
