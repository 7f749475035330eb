import { Body, Controller, Post } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { DoNotMail } from '../../mail/do-not-mail/do-not-mail.service.js';
import { SnsConfirmations } from '../../mail/feedback/sns-confirmations.service.js';
import { MailLog } from '../../mail/mail-log.service.js';
import { People } from '../../people/people.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import type { Answer } from '../../web/answers.js';
import { SeenDto } from '../../web/forms/seen.js';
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
  async liftForPerson(
    @Id() id: string,
    @Body() { seen }: SeenDto,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    const { email } = found(await this.people.find(id));
    return this.activity.perform(desk, { action: LIFTED, subjectId: id, personId: id }, (transaction) =>
      this.lift(transaction, email, seen),
    );
  }

  /** For an address that has no person's page, such as OPERATOR_EMAIL. */
  @Post('mail/:id/listing-removal')
  async liftForMail(
    @Id() id: string,
    @Body() { seen }: SeenDto,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    const { recipient, personId } = found(await this.mailLog.find(id));
    const email = (await this.mailLog.newAddresses([id])).get(id) ?? recipient;
    return this.activity.perform(desk, { action: LIFTED, subjectId: id, personId }, (transaction) =>
      this.lift(transaction, email, seen),
    );
  }

  @Post('mail/sns-dismissal')
  dismissConfirmations(@CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(desk, { action: 'Dismissed Amazon’s confirmation link' }, (transaction) =>
      this.confirmations.dismiss(transaction),
    );
  }

  /** Lifts the reason that the page showed beside the button. A script lifts the strongest. */
  private async lift(transaction: EntityManager, email: string, shown: string): Promise<boolean> {
    const listing = (await this.doNotMail.listingsOf(transaction, email)).find(
      ({ reason }) => !shown || reason === shown,
    );
    return listing !== undefined && this.doNotMail.lift(transaction, email, listing.reason);
  }
}
