import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { MailEvents, type ChangedMail } from '../mail/mail-events.service.js';
import { Mailings } from '../mail/mailings.service.js';
import { Line } from '../subscribers/waitlist/line.service.js';

/** Keeps "invited" true to the mail: an entry has that status only while its invitation waits, or has left. */
@Injectable()
export class InvitationOutcomes {
  constructor(
    private readonly line: Line,
    private readonly mailings: Mailings,
    events: MailEvents,
  ) {
    // A failed one has put its entry back already, and another letter may have invited it since.
    events.on(['failed', 'cancelled', 'bounced'], ['letter-invitation'], (transaction, mails) =>
      line.putBack(transaction, entriesOf(mails.filter(({ was }) => was !== 'failed'))),
    );
    // For one that was leaving at the moment when it was stopped.
    events.on(['sent'], ['letter-invitation'], (transaction, mails) =>
      line.markInvited(transaction, entriesOf(mails)),
    );
    events.on(['retried'], ['letter-invitation'], (transaction, mails) =>
      this.inviteAgain(transaction, mails),
    );
  }

  private async inviteAgain(transaction: EntityManager, mails: ChangedMail[]): Promise<void> {
    const inLine = await this.line.markInvited(transaction, entriesOf(mails));
    // Two failed invitations to one entry can be retried together.
    const wanted = new Set(inLine.map((entry) => mails.find(({ aboutId }) => aboutId === entry)));
    const spare = mails.filter((mail) => !wanted.has(mail)).map(({ id }) => id);
    await this.mailings.undoRetry(transaction, spare, 'Not sent: they have been invited since');
  }
}

const entriesOf = (mails: ChangedMail[]): string[] => mails.flatMap(({ aboutId }) => aboutId ?? []);
