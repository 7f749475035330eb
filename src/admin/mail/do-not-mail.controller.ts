import { Controller, Post } from '@nestjs/common';
import { DoNotMail } from '../../mail/do-not-mail/do-not-mail.service.js';
import { SnsConfirmations } from '../../mail/feedback/sns-confirmations.service.js';
import { MailLog } from '../../mail/mail-log.service.js';
import { People } from '../../people/people.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import type { Answer } from '../../web/answers.js';
import { Activity } from '../activity/activity.service.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { found, Id } from '../record-in-path.js';

const LIFTED = 'Took an address off the do-not-mail list';

/** Taking an address off the do-not-mail list, and Amazon's request to report bounces to it. */
@OperatorsOnly()
@Controller('admin')
export class DoNotMailController {
  constructor(
    private readonly doNotMail: DoNotMail,
    private readonly confirmations: SnsConfirmations,
    private readonly people: People,
    private readonly mailLog: MailLog,
    private readonly activity: Activity,
  ) {}

  @Post('people/:id/listing-removal')
  async liftForPerson(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const { email } = found(await this.people.find(id));
    return this.activity.perform(desk, { action: LIFTED, subjectId: id, personId: id }, (transaction) =>
      this.doNotMail.lift(transaction, email),
    );
  }

  /** For an address that has no person's page, such as OPERATOR_EMAIL. */
  @Post('mail/:id/listing-removal')
  async liftForMail(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const { recipient, personId } = found(await this.mailLog.find(id));
    return this.activity.perform(desk, { action: LIFTED, subjectId: id, personId }, (transaction) =>
      this.doNotMail.lift(transaction, recipient),
    );
  }

  @Post('mail/sns-dismissal')
  dismissConfirmations(@CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(desk, { action: 'Dismissed Amazon’s confirmation link' }, (transaction) =>
      this.confirmations.dismiss(transaction),
    );
  }
}
