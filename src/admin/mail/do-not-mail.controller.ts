import { Body, Post } from '@nestjs/common';
import { DoNotMail } from '../../mail/do-not-mail/do-not-mail.service.js';
import { SnsConfirmations } from '../../mail/feedback/sns-confirmations.service.js';
import { MailLog } from '../../mail/mail-log.service.js';
import { People } from '../../people/people.service.js';
import type { Answer } from '../../web/answers.js';
import { SeenDto } from '../../web/forms/seen.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { found, Id } from '../record-in-path.js';

/** Taking an address off the do-not-mail list, and Amazon's request to report bounces to it. */
@DeskController('admin')
export class DoNotMailController {
  constructor(
    private readonly doNotMail: DoNotMail,
    private readonly confirmations: SnsConfirmations,
    private readonly people: People,
    private readonly mailLog: MailLog,
  ) {}

  @Post('people/:id/listing-removal')
  async liftForPerson(@Id() id: string, @Body() { seen }: SeenDto, @AtDesk() desk: Desk): Promise<Answer> {
    const { email } = found(await this.people.find(id));
    return desk.perform({ key: 'mail.listing-removed', personId: id }, (transaction) =>
      this.doNotMail.liftSeen(transaction, email, seen),
    );
  }

  /** For an address that has no person's page, such as OPERATOR_EMAIL. */
  @Post('mail/:id/listing-removal')
  async liftForMail(@Id() id: string, @Body() { seen }: SeenDto, @AtDesk() desk: Desk): Promise<Answer> {
    const { recipient, personId } = found(await this.mailLog.find(id));
    const email = (await this.mailLog.newAddresses([id])).get(id) ?? recipient;
    return desk.perform({ key: 'mail.listing-removed', personId }, (transaction) =>
      this.doNotMail.liftSeen(transaction, email, seen),
    );
  }

  @Post('mail/sns-dismissal')
  dismissConfirmations(@AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('mail.sns-dismissed', (transaction) => this.confirmations.dismiss(transaction));
  }
}
