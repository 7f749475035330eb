import { Injectable } from '@nestjs/common';
import { Any, type EntityManager } from 'typeorm';
import type { EmailKind } from '../../views/emails/index.js';
import { MailEvents, type ChangedMail } from '../mail/mail-events.service.js';
import { Mailings } from '../mail/mailings.service.js';
import type { OutboxMail } from '../mail/outbox-mail.entity.js';
import { Outbox } from '../mail/outbox.service.js';
import { PersonMail } from '../mail/person-mail.service.js';
import { AddressChanges } from '../people/address-changes.service.js';
import { addressedToPerson } from '../people/person-links.service.js';
import type { Person } from '../people/person.entity.js';
import { WaitlistLine } from '../subscribers/waitlist/line.service.js';
import { Invitations } from './invitations.service.js';
import { Places } from './places/places.service.js';
import { Standings } from './standings.service.js';

const KINDS: EmailKind[] = ['membership-invitation', 'letter-invitation'];

/** Someone counts as invited while an invitation, their own or a letter, waits or has reached their address. */
@Injectable()
export class InvitationMails {
  constructor(
    private readonly invitations: Invitations,
    private readonly places: Places,
    private readonly standings: Standings,
    private readonly line: WaitlistLine,
    private readonly mail: PersonMail,
    private readonly mailings: Mailings,
    private readonly outbox: Outbox,
    private readonly events: MailEvents,
    addressChanges: AddressChanges,
  ) {
    events.on(['failed', 'cancelled', 'bounced'], KINDS, (transaction, mails) =>
      this.withdraw(transaction, mails),
    );
    events.on(['retried'], KINDS, (transaction, mails) => this.inviteAgain(transaction, mails));
    // A mail that was being sent as it was canceled is sent after all.
    events.on(['sent'], KINDS, async (transaction, mails) => {
      for (const mail of mails) if (mail.was !== 'waiting') await this.markInvited(transaction, mail);
    });
    addressChanges.afterMove((transaction, from, to) => this.followAddress(transaction, from, to));
  }

  private async withdraw(transaction: EntityManager, mails: ChangedMail[]): Promise<void> {
    // One that had failed before has been withdrawn already.
    const ids = mails.flatMap(({ personId, was }) => (personId && was !== 'failed' ? personId : []));
    const reached = await this.mail.reachedBy(transaction, KINDS, ids);
    await this.invitations.withdraw(
      transaction,
      ids.filter((id) => !reached.has(id)),
    );
  }

  private async inviteAgain(transaction: EntityManager, mails: ChangedMail[]): Promise<void> {
    const spare: string[] = [];
    const inTurn: string[] = [];
    for (const mail of mails) {
      if (mail.personId && (await this.places.inviteAgainInTurn(transaction, mail.personId)))
        inTurn.push(mail.id);
      else if (!(await this.markInvited(transaction, mail))) spare.push(mail.id);
    }
    await this.mailings.undoRetry(transaction, inTurn, 'Not sent: they get a new one when a place is free');
    await this.mailings.undoRetry(transaction, spare, 'Not sent: they have been invited since');
  }

  /** The link in the old mailbox is void, and that mailbox may have been a stranger's, or nobody's. */
  private async followAddress(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    const mails = (await this.mail.of(transaction, to.id)).filter(({ kind }) => KINDS.includes(kind));
    // In a merge, the links in the mailbox that stays go on working.
    const arrived =
      from.id === to.id ? [] : mails.filter((mail) => mail.recipient === to.email && hasArrived(mail));
    const [one, ...doubles] = [...arrived, ...mails.filter(({ state }) => state === 'waiting')];
    await this.events.cancel(transaction, { id: Any(doubles.map(({ id }) => id)) });
    if (one || (await this.places.inviteAgainInTurn(transaction, to.id))) return;
    const last = mails.findLast(({ state }) => state !== 'cancelled');
    if (last?.recipient === from.email && didNotArrive(last)) await this.markInvited(transaction, last);
    if ((await this.standings.of(to.id, transaction)).standing !== 'invited') return;
    if (last) await this.outbox.addAgain(transaction, last.id, to.email);
    else
      await this.outbox.add(transaction, {
        kind: 'membership-invitation',
        ...addressedToPerson(to),
        props: { name: to.name, message: '' },
      });
  }

  /** Gives false when they are invited already, or have joined. */
  private async markInvited(
    transaction: EntityManager,
    { kind, personId }: Pick<OutboxMail, 'kind' | 'personId'>,
  ): Promise<boolean> {
    if (!personId) return false;
    return kind === 'letter-invitation'
      ? (await this.line.markInvited(transaction, [personId])).length > 0
      : this.invitations.markInvited(transaction, personId);
  }
}

const hasArrived = ({ state, feedback }: OutboxMail): boolean => state === 'sent' && feedback !== 'bounced';

const didNotArrive = ({ state, feedback }: OutboxMail): boolean =>
  state === 'failed' || feedback === 'bounced';
