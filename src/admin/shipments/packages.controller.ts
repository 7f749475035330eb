import { Controller, Post } from '@nestjs/common';
import { PackageMails } from '../../shipments/package-mails.service.js';
import { Undelivered } from '../../shipments/undelivered.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import type { Answer } from '../../web/answers.js';
import { Activity } from '../activity/activity.service.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { Id } from '../record-in-path.js';
import { Month } from './parameters.js';

/** For a package that did not reach its member. */
@OperatorsOnly()
@Controller('admin')
export class PackagesController {
  constructor(
    private readonly mails: PackageMails,
    private readonly undelivered: Undelivered,
    private readonly activity: Activity,
  ) {}

  @Post('packages/:id/resend')
  resend(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(desk, { action: 'Resent a package', subjectId: id }, async (transaction) => {
      const personId = await this.mails.resend(transaction, id);
      return personId !== undefined && { personId };
    });
  }

  @Post('people/:id/undelivered/:month')
  dealWith(
    @Id() id: string,
    @Month() month: string,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    const line = { action: 'Marked an undelivered package as dealt with', subjectId: id, personId: id };
    return this.activity.perform(desk, line, (transaction) =>
      this.undelivered.dealWith(transaction, id, month),
    );
  }
}
