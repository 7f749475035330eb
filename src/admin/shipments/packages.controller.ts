import { Post } from '@nestjs/common';
import { PackageMails } from '../../shipments/package-mails.service.js';
import { Undelivered } from '../../shipments/undelivered.service.js';
import type { Answer } from '../../web/answers.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { Id } from '../record-in-path.js';
import { Month } from './parameters.js';

/** For a package that did not reach its member. */
@DeskController('admin')
export class PackagesController {
  constructor(
    private readonly mails: PackageMails,
    private readonly undelivered: Undelivered,
  ) {}

  @Post('packages/:id/resend')
  resend(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('package.resent', async (transaction) => {
      const personId = await this.mails.resend(transaction, id);
      return personId !== undefined && { personId };
    });
  }

  @Post('people/:id/undelivered/:month')
  dealWith(@Id() id: string, @Month() month: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'package.dealt-with', personId: id }, (transaction) =>
      this.undelivered.dealWith(transaction, id, month),
    );
  }
}
