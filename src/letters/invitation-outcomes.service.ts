import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { MailEvents, type ChangedMail } from '../mail/mail-events.service.js';
import { Mailings } from '../mail/mailings.service.js';
import { Line } from '../subscribers/waitlist/line.service.js';

/** Someone whom a letter invited counts as invited only while their mail is waiting or was sent. */
@Injectable()
export class InvitationOutcomes {
  constructor(
    private readonly line: Line,
    private readonly mailings: Mailings,
    events: MailEvents,
  ) {
    // A mail that had failed has put its person back already, and another letter may have invited them since.
    events.on(['failed', 'cancelled', 'bounced'], ['letter-invitation'], (transaction, mails) =>
      line.putBack(transaction, personIdsOf(mails.filter(({ was }) => was !== 'failed'))),
    );
    // A mail that was being sent as its letter was stopped is first cancelled, and then sent after all.
    events.on(['sent'], ['letter-invitation'], (transaction, mails) =>
      line.markInvited(transaction, personIdsOf(mails)),
    );
    events.on(['retried'], ['letter-invitation'], (transaction, mails) =>
      this.inviteAgain(transaction, mails),
    );
  }

  private async inviteAgain(transaction: EntityManager, mails: ChangedMail[]): Promise<void> {
    const inLine = await this.line.markInvited(transaction, personIdsOf(mails));
    // Two failed invitations to one person can be retried together.
    const wanted = new Set(inLine.map((id) => mails.find(({ personId }) => personId === id)));
    const spare = mails.filter((mail) => !wanted.has(mail)).map(({ id }) => id);
    await this.mailings.undoRetry(transaction, spare, 'Not sent: they have been invited since');
  }
}

const personIdsOf = (mails: ChangedMail[]): string[] => mails.flatMap(({ personId }) => personId ?? []);
